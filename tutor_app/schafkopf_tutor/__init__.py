"""The tutor app. Its interface is the ``schafkopf-tutor`` command; these modules are internal."""
