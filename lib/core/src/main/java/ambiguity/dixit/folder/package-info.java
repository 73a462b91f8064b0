/** Reads and checks a study folder. Start with {@link ambiguity.dixit.folder.StudyFolder}. */
package ambiguity.dixit.folder;
