# The steps of a deduction. The player named is never the learner.

void:
  en: "{who} has no {suit} left: on the {suit:adj} lead in trick {number}, {who} played {card}."
  de: "{who} hat kein {suit} mehr: In Stich {number} kam {suit}, und {who} hat {card:acc} gespielt."
void-disguised:
  en: "{who} has no {suit} left: {card} in trick {number} only looks like following suit. It is a trump."
  de: "{who} hat kein {suit} mehr. {card} in Stich {number} sieht nur aus wie zugegeben, ist aber Trumpf."
void-in-trumps:
  en: "{who} has no trump left: on the trump lead in trick {number}, {who} played {card}."
  de: "{who} hat keinen Trumpf mehr: In Stich {number} kam Trumpf, und {who} hat {card:acc} gespielt."
caller:
  en: "{who} called {called}, and so cannot have it."
  de: "{who} hat {called:acc} gerufen und kann {called:pron,acc} deshalb nicht haben."
  american:
    en: "{who} called {called}, and so neither holds it nor buried it."
    de: "{who} hat {called:acc} gerufen, hat {called:pron,acc} also weder auf der Hand noch gedrückt."
blitz:
  en: "{who} showed {queens} in the blitz."
  de: "{who} hat beim Blitz {queens:acc} gezeigt."
kontra:
  en: "{who} said Kontra, which the holder of {called} may not do."
  de: "{who} hat Kontra gegeben, und das darf nicht, wer {called:acc} hat."
retour:
  en: "{who} said Retour, so {who} is the partner and holds {called}."
  de: "{who} hat Retour gesagt, gehört also zur Spielerpartei und hat {called:acc}."
followed:
  en: "{who} does not have {called}: it would have had to fall when {suit} was first led, in trick {number}."
  de: "{who} hat {called:acc} nicht: Als in Stich {number} zum ersten Mal {suit} kam, hätte {who} {called:pron,acc} zugeben müssen."
led-low:
  en: "{who} does not have {called}: the partner may open {suit} only with that card."
  de: "{who} hat {called:acc} nicht: Der Partner darf {suit} nur mit dieser Karte anspielen."
too-short:
  en: "{who} is not running away. That takes four {suit:adj} cards, and you have seen so many that {who} had {most} at most."
  de: "{who} läuft nicht davon. Dazu braucht man vier {suit}-Karten, und du hast so viele gesehen, dass {who} höchstens {most} hatte."
too-short-beside-caller:
  en: "{who} is not running away, which takes four {suit:adj} cards. Take off those that you have seen and one for the declarer: {who} had {most} at most."
  de: "{who} läuft nicht davon, denn dazu braucht man vier {suit}-Karten. Zieh die gesehenen ab und eine für den Spielmacher: {who} hatte höchstens {most}."
muss:
  en: "{who} had to play the Muss, and so holds {EO}."
  de: "{who} musste spielen, als alle gepasst hatten, und hat also {EO:acc}."
muss-call:
  en: "{who} may call {called} only with {card} in hand."
  de: "{called:acc} darf {who} nur mit {card:dat} auf der Hand rufen."
caller-keeps:
  en: "{who} needed one {suit:adj} card for the call, and has played none. The only one that it can still be is {card}."
  de: "{who} brauchte zum Rufen eine {suit}-Karte und hat noch keine gespielt. Dafür kommt nur noch {card} in Frage."
  american:
    en: "{who} had to keep one {suit:adj} card for the call, and has played none. The only one that it can still be is {card}."
    de: "{who} musste für den Ruf eine {suit}-Karte behalten und hat noch keine gespielt. Dafür kommt nur noch {card} in Frage."
so-with:
  en: "So {cards} can only be with {who}."
  de: "Also {cards:kann|können} {cards} nur bei {who:dat} sein."
so-buried:
  en: "So {cards} must have been buried."
  de: "Also {cards:muss|müssen} {cards} gedrückt sein."
fills:
  en: "{who} has {size} {size:card|cards}, and of the unseen cards only {size} {size:is|are} left for that hand: {cards:bare}."
  de: "{who} hat {size} {size:Karte|Karten}, und von den fehlenden {size:kommt|kommen} dafür nur noch {size} in Frage: {cards:bare}."
full:
  en: "That accounts for the {size} {size:card|cards} that {who} has, so there is room for no other."
  de: "Mehr als diese {size} {size:Karte|Karten} hat {who} nicht."
fell:
  en: "{cards} fell in trick {number}."
  de: "In Stich {number} {cards:ist|sind} {cards} gefallen."
own:
  en: "You have {cards} yourself."
  de: "{cards:acc} hast du selbst."
