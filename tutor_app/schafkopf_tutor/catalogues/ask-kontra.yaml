prompt: {en: "May you say “{call}” now?", de: "Darfst du jetzt „{call}“ sagen?"}
prompt-answer:
  en: "{last} {last:has|have} doubled. May you say “{call}” now?"
  de: "{last} {last:hat|hast} verdoppelt. Darfst du jetzt „{call}“ sagen?"
both: {en: "{first} {then}", de: "{first} {then}"}
you-declare: {en: "You are the declarer.", de: "Du bist Spielmacher."}
you-are-partner: {en: "You were dealt {called}, so you are the declarer’s partner.", de: "Du hast {called:acc} bekommen, bist also Partner des Spielmachers."}
you-lack-the-sow: {en: "You were not dealt {called}, so you are a defender.", de: "Du hast {called:acc} nicht bekommen, bist also Gegenspieler."}
you-defend: {en: "The declarer plays alone, so you are a defender.", de: "Der Spielmacher spielt allein, also bist du Gegenspieler."}
for-defenders: {en: "“{call}” is for the defenders.", de: "„{call}“ sagen die Gegenspieler."}
for-declarers: {en: "“{call}” is for the declarer or his partner.", de: "„{call}“ sagt der Spielmacher oder sein Partner."}
for-the-declarer: {en: "“{call}” is for the declarer.", de: "„{call}“ sagt der Spielmacher."}
in-time: {en: "Only the first card has been played, so you are in time.", de: "Es liegt erst eine Karte, du kommst also rechtzeitig."}
too-late:
  en: "It is too late: the second card, {second}, has been played."
  de: "Es ist zu spät: Die zweite Karte, {second}, ist schon gespielt."
limit:
  en: "This table allows {most} {most:call|calls}, and {most:it has|they have} been made."
  de: "An diesem Tisch darf {most}-mal verdoppelt werden, und das ist schon geschehen."
not-here: {en: "This table plays without Kontra, as tournaments do.", de: "An diesem Tisch gibt es kein Kontra, wie im Turnier."}
no-sides: {en: "{game:a} has no sides, and so no Kontra.", de: "Im {game} gibt es keine Parteien, und deshalb kein Kontra."}
hint-who:
  en: "Kontra comes from a defender, and the sides then take turns. Which side are you on, if any?"
  de: "Kontra gibt ein Gegenspieler, danach wechseln sich die Parteien ab. Gehörst du zu einer, und zu welcher?"
hint-when:
  en: "Every call must come before the second card of the first trick, and within the table’s limit."
  de: "Verdoppelt wird vor der zweiten Karte des ersten Stichs, und nur so oft, wie der Tisch es erlaubt."
only-schafkopf: {en: "This question is for Schafkopf tables.", de: "Diese Frage gibt es nur an Schafkopf-Tischen."}
