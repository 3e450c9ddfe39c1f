# The names of the doubling calls, in the order in which they are made.

kontra:
  en: "Kontra"
  de: "Kontra"
  american:
    en: "Crack"
    de: "Kontra"
retour:
  en: "Retour"
  de: "Retour"
  american:
    en: "Recrack"
    de: "Retour"
again:
  en: "Kontra no. {number}"
  de: "Kontra Nr. {number}"
