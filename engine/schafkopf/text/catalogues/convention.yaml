# What a convention of the course is for. {who} is the declarer.

lead-trump:
  en: "{opening} As declarer you lead trumps: each round draws trumps with which the opponents could trump your side’s other suits."
  de: "{opening} Als Spielmacher spielst du Trumpf: Jede Runde zieht den Gegnern Trümpfe, mit denen sie sonst deine Farben stechen."
  american:
    en: "{opening} As picker you lead trump: each round draws trump with which the opponents could take your side’s fail cards."
    de: "{opening} Als Picker spielst du Trumpf: Jede Runde zieht den Gegnern Trümpfe, mit denen sie sonst deine Fehlfarben stechen."
lead-trump-alone:
  en: "{opening} Playing alone, you lead trump: for one of yours, every opponent who still has a trump must give one up."
  de: "{opening} Wer allein spielt, spielt Trumpf an: Du gibst einen her, und jeder Gegner, der noch Trumpf hat, muss einen zugeben."
lead-trump-as-partner:
  en: "{opening} As partner you lead trump: {who} usually has the most, so each round hurts the opponents more."
  de: "{opening} Als Partner spielst du Trumpf an: {who} hat wohl die meisten, also schadet jede Runde vor allem den Gegnern."
lead-trump-instead:
  en: "{opening} {who} has no trump left, so it is up to you to draw the opponents’."
  de: "{opening} {who} hat keinen Trumpf mehr, also musst du den Gegnern die Trümpfe ziehen."
lead-trump-as-a-sign:
  en: "{opening} As partner you lead trump: that draws the opponents’ trumps before they can trump {called}, and shows {who} whose side you are on."
  de: "{opening} Als Partner spielst du Trumpf an: Das zieht den Gegnern die Trümpfe, bevor sie {called:acc} stechen können, und zeigt {who:dat}, zu wem du gehörst."
run-away:
  en: "{opening} You run away: with so many {suit:adj} cards in your hand, an opponent may have none. After this trick {called} can no longer be forced out and trumped."
  de: "{opening} Du läufst davon: Du hast so viel {suit}, dass ein Gegner frei sein kann. Nach diesem Stich kann niemand mehr {called:acc} suchen und stechen."
spare-the-called-suit:
  en: "{opening} Leave {suit}, the called suit, alone while the opponents may have trumps: they could trump {called}."
  de: "{opening} Spiel {suit}, die gerufene Farbe, nicht an, solange die Gegner Trumpf haben können: Sie könnten {called:acc} stechen."
seek:
  en: "{opening} A defender leads the called suit to force out {called}: someone on your side may have no {suit} and trump it."
  de: "{opening} Als Gegenspieler suchst du {called:acc}: Vielleicht ist jemand aus deiner Partei in {suit} frei und sticht."
seek-for-a-void:
  en: "{opening} A defender leads the called suit to force out {called}: nobody else on your side has any {suit}, so a trump can catch it."
  de: "{opening} Als Gegenspieler suchst du {called:acc}: In deiner Partei hat sonst niemand {suit}, also kann ein Trumpf {called:pron,acc} stechen."
seek-the-partner:
  en: "{opening} A defender leads the called suit to force out {called}: someone on your side may have no {suit} and trump it, and you learn who the partner is."
  de: "{opening} Als Gegenspieler suchst du {called:acc}: Vielleicht ist jemand aus deiner Partei in {suit} frei und sticht, und du erfährst, wer der Partner ist."
ace-against-few-trumps:
  en: "{opening} With only four trumps in the game, defenders lead {ace:a}: {who} must follow, spend a trump or let it go."
  de: "{opening} Bei nur vier Trümpfen spielen die Gegenspieler {ace:a,acc} aus: {who} muss zugeben, einen Trumpf hergeben oder den Stich laufen lassen."
ace-against-a-solo:
  en: "{opening} Against a Solo, lead {ace:a} early, before {who} can throw off a card of that suit."
  de: "{opening} Gegen ein Solo spielst du {ace:a,acc} früh aus, bevor {who} die Farbe abwerfen kann."
long-suit:
  en: "{opening} {who} plays next, so lead your longest suit: someone on your side, playing later, may have none and trump."
  de: "{opening} Kurzer Weg, lange Farbe: {who} kommt gleich nach dir, und dahinter ist vielleicht einer deiner Leute frei und sticht."
short-suit:
  en: "{opening} {who} plays last, so lead your shortest suit: there {who} is likeliest to have to follow."
  de: "{opening} Langer Weg, kurze Farbe: {who} sitzt hinten und muss am ehesten dort zugeben, wo du wenige Karten hast."
lead-a-side-suit:
  en: "{opening} Defenders do not lead trump: that would help {who} draw the trumps that your side needs for trumping."
  de: "{opening} Gegenspieler spielen Farbe an: Mit Trumpf würdest du {who:dat} helfen, deiner Partei die Trümpfe zu ziehen."
trump-the-called-card:
  en: "{opening} A defender who has none of the called suit trumps it: this is your side’s chance to catch {called}."
  de: "{opening} Wer als Gegenspieler in der gerufenen Farbe frei ist, sticht: Das ist die Gelegenheit, {called:acc} zu fangen."
trump-the-called-suit:
  en: "{opening} {called} has run away, but a defender still trumps the called suit to keep the opponents from the lead."
  de: "{opening} {called} ist davongelaufen, doch als Gegenspieler stichst du die gerufene Farbe trotzdem und nimmst der Spielerpartei das Ausspiel."
smear:
  en: "{opening} A safe trick is the place for a ten or {ace:a}: kept, it may fall to the opponents."
  de: "{opening} Eine Zehn oder {ace:a} gehört in den sicheren Stich: Später kann die Karte an die Gegner gehen."
keep-the-points:
  en: "{opening} Above all, keep {dear} for a trick of your side."
  de: "{opening} Heb vor allem {dear:acc} für einen Stich deiner Partei auf."
give-no-points:
  en: "{opening} So give them little, and keep {dear} for a trick of your side."
  de: "{opening} Gib ihnen also wenig und heb {dear:acc} für einen Stich deiner Partei auf."
give-little:
  en: "{opening} So give them no ten or {ace}, however slim the hope of saving one."
  de: "{opening} Gib ihnen also weder Zehn noch {ace}, auch wenn die Karte wohl nicht mehr zu retten ist."
give-little-anyway:
  en: "Every card paid the same in the deals tried. {opening} Still, make it a habit to give the opponents little."
  de: "In den durchgespielten Verteilungen brachte jede Karte gleich viel. {opening} Gewöhn dir trotzdem an, den Gegnern wenig zu geben."
