done:
  en: "The backup is in {path}"
  de: "Die Sicherung liegt in {path}"
failed:
  en: "No backup was made."
  de: "Es wurde keine Sicherung angelegt."
exists:
  en: "{path} exists already. Choose another name, or name a folder to get a dated file in it."
  de: "{path} gibt es schon. Wähl einen anderen Namen, oder nenn einen Ordner: Dann entsteht darin eine Datei mit dem Datum im Namen."
unwritable:
  en: "{path} cannot be written ({cause})."
  de: "{path} lässt sich nicht schreiben ({cause})."
no-database:
  en: "There is no progress in {path}. If yours is elsewhere, name it with --database."
  de: "In {path} liegt kein Fortschritt. Wenn deiner woanders liegt, gib ihn mit --database an."
locked:
  en: "Another program keeps {path} locked. Close it, then try again."
  de: "Ein anderes Programm hält {path} gesperrt. Beende es und versuch es noch einmal."
no-pg-dump:
  en: "A backup of PostgreSQL needs its program pg_dump. Install the PostgreSQL client, and put it on the PATH."
  de: "Für PostgreSQL braucht die Sicherung das Programm pg_dump. Installier den PostgreSQL-Client und nimm ihn in den PATH auf."
pg-dump-failed:
  en: "PostgreSQL reports: {cause}"
  de: "PostgreSQL meldet: {cause}"
