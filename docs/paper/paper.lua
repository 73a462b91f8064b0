-- Quarto's filter for the paper: it marks contradicted sentences, and mends the links of the PDF.
local pdf = FORMAT == "typst"
local site = ""

local function is_why(inline)
  return inline.t == "Span" and inline.classes:includes("why")
end

local function marked(sentence)
  if not sentence:find_if(is_why) then return sentence end
  if not pdf then return { pandoc.Span(sentence, { class = "contradicted" }) } end
  local words = sentence:filter(function(inline) return not is_why(inline) end)
  words:insert(1, pandoc.RawInline("typst", '#highlight(fill: rgb("#ffdcd6"))['))
  words:insert(pandoc.RawInline("typst", "];"))
  return words
end

-- A sentence ends at a space that follows a stop, unless a small letter comes next.
local function mark_sentences(inlines)
  if not inlines:find_if(is_why) then return nil end
  local all, sentence, stopped = pandoc.Inlines({}), pandoc.Inlines({}), false
  for i, inline in ipairs(inlines) do
    local space = inline.t == "Space" or inline.t == "SoftBreak"
    if space and stopped and not pandoc.utils.stringify(inlines[i + 1] or ""):match("^%l") then
      all:extend(marked(sentence))
      all:insert(inline)
      sentence = pandoc.Inlines({})
    else
      sentence:insert(inline)
    end
    if not is_why(inline) then
      stopped = pandoc.utils.stringify(inline):gsub("”$", ""):match("[.?!]%)?$")
    end
  end
  all:extend(marked(sentence))
  return all
end

local function read_address(meta)
  -- Markdown has made a dash of two hyphens.
  site = pandoc.utils.stringify(meta["site-url"] or ""):gsub("–", "--"):gsub("/$", "")
  meta.linked = site ~= ""
  return meta
end

-- A PDF travels without the site, so a link into the site gets the full address, or becomes text.
local function absolute(link)
  if not pdf or link.target:match("^#") or link.target:match("^%a+:") then return nil end
  if site == "" then return link.content end
  link.target = site .. "/" .. link.target
  return link
end

return { { Meta = read_address }, { Link = absolute, Inlines = mark_sentences } }
