newer:
  en: "Your progress was saved by a newer version of this app. Please update the app. Nothing was changed in {path}."
  de: "Dein Fortschritt stammt aus einer neueren Version dieser App. Bitte aktualisiere die App. An {path} wurde nichts verändert."
unusable:
  en: "Your progress cannot be read or saved ({cause}). Please check the file {path}, then reload this page."
  de: "Dein Fortschritt lässt sich nicht lesen oder speichern ({cause}). Bitte prüf die Datei {path} und lade die Seite dann neu."
name-empty:
  en: "Please type a name."
  de: "Bitte gib einen Namen ein."
name-too-long:
  en: "A name can have at most {most} characters."
  de: "Ein Name darf höchstens {most} Zeichen haben."
name-taken:
  en: "There is already a profile with this name."
  de: "Ein Profil mit diesem Namen gibt es schon."
