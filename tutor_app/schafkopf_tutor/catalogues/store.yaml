newer:
  en: "Your progress was saved by a newer version of this app. Please update the app. Nothing was changed in {path}."
  de: "Dein Fortschritt stammt aus einer neueren Version dieser App. Bitte aktualisiere die App. An {path} wurde nichts verändert."
unusable:
  en: "Your progress cannot be read or saved ({cause}). Please check {path}, then reload this page."
  de: "Dein Fortschritt lässt sich nicht lesen oder speichern ({cause}). Bitte prüf {path} und lade die Seite dann neu."
locked:
  en: "Another program has locked {path}, so your last step was not saved. Close that program, then reload this page."
  de: "Ein anderes Programm sperrt {path}, darum wurde dein letzter Schritt nicht gespeichert. Beende es und lade die Seite neu."
full:
  en: "The disk is full, so your last step was not saved in {path}. Make some room, then reload this page."
  de: "Der Speicher ist voll, darum wurde dein letzter Schritt nicht in {path} gespeichert. Schaff etwas Platz und lade die Seite neu."
read-only:
  en: "Nothing can be saved, because {path} is read-only. Allow writing, then reload this page."
  de: "Es lässt sich nichts speichern, weil {path} schreibgeschützt ist. Erlaub das Schreiben und lade die Seite neu."
damaged:
  en: "Your progress in {path} is damaged, and was left as it is. Move that file to a safe place. Then put a backup in its place, or start the app without one to begin afresh."
  de: "Dein Fortschritt in {path} ist beschädigt und bleibt, wie er ist. Verschieb die Datei an einen sicheren Ort. Leg dann eine Sicherung an ihre Stelle, oder starte die App ohne sie und fang neu an."
emptied:
  en: "{path} holds no progress: the file has been emptied or replaced, and was left as it is. Put a backup in its place, or move the file away to begin afresh."
  de: "In {path} steht kein Fortschritt: Die Datei wurde geleert oder ersetzt und bleibt, wie sie ist. Leg eine Sicherung an ihre Stelle, oder verschieb die Datei und fang neu an."
ask-the-host:
  en: "The server cannot read or save progress just now. Please reload in a moment, or tell whoever runs it."
  de: "Der Server kann deinen Fortschritt gerade nicht lesen oder speichern. Lade gleich noch einmal neu, oder sag dem Betreiber Bescheid."
bad-url:
  en: "The database must be given as postgresql://user:password@host/name or as sqlite:///file."
  de: "Gib die Datenbank als postgresql://nutzer:passwort@host/name oder als sqlite:///datei an."
no-driver:
  en: "PostgreSQL needs its driver: install schafkopf-tutor[postgres]."
  de: "PostgreSQL braucht seinen Treiber: Installier schafkopf-tutor[postgres]."
visitor:
  en: "This browser’s cookie remembers your progress."
  de: "Ein Cookie in diesem Browser merkt sich deinen Fortschritt."
name-empty:
  en: "Please type a name."
  de: "Bitte gib einen Namen ein."
name-too-long:
  en: "A name can have at most {most} characters."
  de: "Ein Name darf höchstens {most} Zeichen haben."
name-taken:
  en: "There is already a profile with this name."
  de: "Ein Profil mit diesem Namen gibt es schon."
