"""JupyterLab's settings for `make lab`."""

c = get_config()  # type: ignore[name-defined]  # noqa: F821
c.KernelSpecManager.allowed_kernelspecs = {"ambiguity"}
c.MappingKernelManager.default_kernel_name = "ambiguity"
c.LabApp.default_url = "/lab/tree/notebooks/00-start-here.ipynb"
# JupyterLab would ask the network for news, updates and extensions.
c.LabApp.news_url = None
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"
