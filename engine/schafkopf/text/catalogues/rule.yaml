# The conventions of the course in a few words.

lead-trump:
  en: "the declaring side leads trump"
  de: "Die Spielerpartei spielt Trumpf an"
  american: {en: "picker and partner lead trump", de: "Picker und Partner spielen Trumpf an"}
spare-the-called-suit:
  en: "do not lead your own side’s called suit"
  de: "Nicht die eigene gerufene Farbe anspielen"
seek: {en: "defenders lead the called suit", de: "Gegenspieler suchen die gerufene Karte"}
ace-against-few-trumps:
  en: "against a game with four trumps, lead {ace:a}"
  de: "Gegen ein Spiel mit vier Trümpfen {ace:a,acc} ausspielen"
suit-by-declarers-seat:
  en: "long suit if the declarer plays next, short suit if last"
  de: "Kurzer Weg, lange Farbe; langer Weg, kurze Farbe"
lead-a-side-suit: {en: "defenders do not lead trump", de: "Gegenspieler spielen keinen Trumpf an"}
trump-the-called-card: {en: "defenders trump the called suit", de: "Gegenspieler stechen die gerufene Farbe"}
smear: {en: "give points to your side’s safe trick", de: "Auf den sicheren Stich der eigenen Partei schmieren"}
give-no-points: {en: "give the opponents few points", de: "Den Gegnern wenig Augen geben"}
