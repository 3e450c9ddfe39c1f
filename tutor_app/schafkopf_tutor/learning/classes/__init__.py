"""A class: the teacher's own files, the tasks that he sets, and how far his pupils are."""
