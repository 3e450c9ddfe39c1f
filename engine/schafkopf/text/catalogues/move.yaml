# What a player says, or what stands on a button.

pass:
  en: "Pass"
  de: "Weiter"
no-double:
  en: "No double"
  de: "Nicht legen"
double:
  en: "Double"
  de: "Legen"
volunteer:
  en: "I want to play"
  de: "Ich möchte spielen"
pick:
  en: "Pick"
  de: "Aufnehmen"
blitz-black:
  en: "Blitz: black {ober:pl}"
  de: "Blitz: schwarze {ober:pl}"
blitz-red:
  en: "Blitz: red {ober:pl}"
  de: "Blitz: rote {ober:pl}"
hold:
  en: "I play myself"
  de: "Ich spiele selbst"
game:
  en: "{game}"
  de: "{game}"
call:
  en: "Call {called}"
  de: "{called:acc} rufen"
call-under:
  en: "Call {called}, under"
  de: "{called:acc} verdeckt rufen"
jack:
  en: "Play with {JD}"
  de: "Mit {JD:dat} spielen"
alone:
  en: "Go alone"
  de: "Allein spielen"
bury:
  en: "Bury {cards}"
  de: "{cards:acc} drücken"
bury-unseen:
  en: "Bury {count} cards"
  de: "{count} Karten drücken"
offer:
  en: "Offer a Hochzeit"
  de: "Hochzeit anbieten"
no-offer:
  en: "No Hochzeit"
  de: "Keine Hochzeit"
take:
  en: "I take it"
  de: "Ich nehme sie"
give-back:
  en: "Give back {card}"
  de: "{card:acc} zurückgeben"
give-back-unseen:
  en: "Give a card back"
  de: "Eine Karte zurückgeben"
lay-under:
  en: "Lay {card} under"
  de: "{card:acc} verdeckt ablegen"
lay-under-unseen:
  en: "Lay a card under"
  de: "Eine Karte verdeckt ablegen"
kontra:
  en: "{call}!"
  de: "{call}!"
no-kontra:
  en: "No Kontra"
  de: "Kein Kontra"
  american:
    en: "No crack"
    de: "Kein Kontra"
no-retour:
  en: "No Retour"
  de: "Kein Retour"
  american:
    en: "No recrack"
    de: "Kein Retour"
play:
  en: "Play {card}"
  de: "{card:acc} spielen"
play-unseen:
  en: "Play the under card"
  de: "Die verdeckte Karte spielen"

# What a player is being asked.

ask-nothing:
  en: "The deal is over."
  de: "Das Spiel ist zu Ende."
ask-wait:
  en: "It is {who:poss} turn."
  de: "{who} ist an der Reihe."
ask-wait-unseen:
  en: "Waiting for the others."
  de: "Die anderen sind dran."
ask-double:
  en: "Do you double on these first {count} cards? The game then counts double, whoever wins it."
  de: "Das sind deine ersten {count} Karten. Legst du? Dann zählt das Spiel doppelt, egal wer gewinnt."
ask-volunteer:
  en: "Do you want to play? Saying so binds you to at least {level:a}."
  de: "Möchtest du spielen? Dann musst du mindestens {level:a,acc} spielen."
ask-offer:
  en: "{card} is your only trump. Do you offer it for a Hochzeit? Whoever takes it is your partner."
  de: "{card} ist dein einziger Trumpf. Bietest du eine Hochzeit an? Wer den Trumpf nimmt, spielt mit dir."
ask-cannot-offer:
  en: "A Hochzeit takes exactly one trump, so you have none to offer. Pass."
  de: "Für eine Hochzeit braucht man genau einen Trumpf, du kannst also keine anbieten. Passe."
ask-take:
  en: "Do you take the trump that {who} offers? You would be the declarer, with a partner who has no trump."
  de: "Nimmst du die Hochzeit von {who:dat}? Dann bist du Spielmacher, und dein Partner hat keinen Trumpf."
ask-give-back:
  en: "You got {card}. Give back one card that is not a trump."
  de: "Du hast {card:acc} bekommen. Gib eine Karte zurück, die kein Trumpf ist."
ask-volunteer-after-an-offer:
  en: "{who} offers a Hochzeit. First: do you want to play alone, at least {level:a}? If all pass, the trump can be taken."
  de: "{who} bietet eine Hochzeit an. Zuerst: Möchtest du allein spielen, mindestens {level:a,acc}? Passen alle, kann man die Hochzeit nehmen."
ask-volunteer-gesperrt:
  en: "Do you want to play? You can call no {ace}, so you would play alone against three."
  de: "Möchtest du spielen? Du kannst k{ace:a,acc} rufen, müsstest also allein gegen drei spielen."
ask-volunteer-muss:
  en: "Do you want to play? If all pass, you must play anyway, since you hold {EO}."
  de: "Möchtest du spielen? Passen alle, musst du ohnehin, denn du hast {EO:acc}."
ask-volunteer-muss-gesperrt:
  en: "Do you want to play? You can call no {ace}, so you would play alone. If all pass, {EO} makes you play, and then you may call a partner."
  de: "Möchtest du spielen? Du kannst k{ace:a,acc} rufen, müsstest also allein spielen. Passen alle, musst du mit {EO:dat} spielen und darfst dann doch rufen."
ask-muss:
  en: "All have passed and you hold {EO}, so you must play. Which game do you announce?"
  de: "Alle haben gepasst, und du hast {EO:acc}: Du musst spielen. Welches Spiel sagst du an?"
ask-muss-gesperrt:
  en: "All have passed and you hold {EO}, so you must play. You are gesperrt, but a Muss lets you call {cards:or}."
  de: "Alle haben gepasst, und du hast {EO:acc}: Du musst spielen. Du bist gesperrt, darfst im Muss-Spiel aber {cards:or,acc} rufen."
ask-volunteer-second:
  en: "Do you want to play? You would be the second, so it must be at least {level:a}."
  de: "Möchtest du spielen? Einer will schon, also müsste es mindestens {level:a} sein."
ask-volunteer-third:
  en: "Do you want to play? You would be the third, so it must be at least {level:a}."
  de: "Möchtest du spielen? Zwei wollen schon, also müsste es mindestens {level:a} sein."
ask-volunteer-fourth:
  en: "Do you want to play? You would be the fourth, so it must be at least {level:a}."
  de: "Möchtest du spielen? Drei wollen schon, also müsste es mindestens {level:a} sein."
ask-pick:
  en: "Do you pick? You take the {count} cards of the blind, and your side then needs 61 points."
  de: "Nimmst du auf? Du bekommst die {count} Karten des Blinden, und deine Partei braucht dann 61 Augen."
ask-must-bid:
  en: "{who} wants to play too. Name your game: at least {level:a}."
  de: "{who} möchte auch spielen. Nenne dein Spiel: mindestens {level:a,acc}."
ask-raise:
  en: "{who} is at {held:a}. Name at least {level:a}, or pass."
  de: "{who} steht bei {held:a,dat}. Nenne mindestens {level:a,acc} oder sag „weiter“."
ask-cannot-raise:
  en: "{who} is at {held:a}. No bid is higher, so you can only pass."
  de: "{who} steht bei {held:a,dat}. Höher geht es nicht, dir bleibt nur „weiter“."
ask-hold:
  en: "{who} names {level:a}. Do you play at least that yourself, or pass?"
  de: "{who} nennt {level:a,acc}. Spielst du selbst mindestens so hoch, oder sagst du „weiter“?"
ask-announce:
  en: "You play. Which game do you announce?"
  de: "Du spielst. Welches Spiel sagst du an?"
ask-announce-at-least:
  en: "You play. Which game do you announce? It must be at least {level:a}."
  de: "Du spielst. Welches Spiel sagst du an? Es muss mindestens {level:a} sein."
ask-call-or-alone:
  en: "Call a card, and whoever holds it is your secret partner. Or go alone."
  de: "Ruf eine Karte: Wer sie hat, ist dein geheimer Partner. Oder spiel allein."
ask-call:
  en: "Call a card. Whoever holds it is your secret partner."
  de: "Ruf eine Karte. Wer sie hat, ist dein geheimer Partner."
ask-jack:
  en: "Do you play with whoever holds {JD}, or go alone?"
  de: "Spielst du mit dem, der {JD:acc} hat, oder allein?"
ask-own-jack:
  en: "You hold {JD}, so you are alone either way. Do you say so, or let the others guess?"
  de: "Du hast {JD:acc} selbst und spielst so oder so allein. Sagst du es, oder lässt du die anderen raten?"
ask-alone:
  en: "You have no partner to call, so you play alone."
  de: "Du kannst keinen Partner rufen und spielst allein."
ask-must-pick:
  en: "All the others have passed, so you must pick. You take the {count} cards of the blind."
  de: "Alle anderen haben gepasst, also musst du aufnehmen. Du bekommst die {count} Karten des Blinden."
ask-blitz:
  en: "{asked} A blitz is a pick for double stakes."
  de: "{asked} Blitzen heißt aufnehmen um den doppelten Einsatz."
ask-bury:
  en: "Bury {count} cards. Their points count for your side."
  de: "Drück {count} Karten. Ihre Augen zählen für deine Partei."
ask-bury-needs-trick:
  en: "Bury {count} cards. Their points count for your side, if it takes a trick."
  de: "Drück {count} Karten. Ihre Augen zählen für deine Partei, wenn sie einen Stich macht."
ask-bury-keeping:
  en: "{bury} You must keep {cards:or}."
  de: "{bury} Behalten musst du {cards:or,acc}."
ask-under:
  en: "Lay one card face down. It counts as {suit}, and can never win a trick."
  de: "Leg eine Karte verdeckt ab. Sie zählt als {suit} und kann keinen Stich machen."
ask-kontra:
  en: "Do you say Kontra? It doubles the game, win or lose, and shows that you are a defender."
  de: "Gibst du Kontra? Das verdoppelt das Spiel, egal wer gewinnt, und zeigt dich als Gegenspieler."
  american:
    en: "Do you crack? It doubles the hand, win or lose, and shows that you are against the picker."
    de: "Gibst du Kontra? Das verdoppelt das Spiel, egal wer gewinnt, und zeigt dich als Gegner des Pickers."
ask-retour:
  en: "{who} has doubled. Do you answer “{call}”? It doubles the game again, win or lose."
  de: "{who} hat verdoppelt. Antwortest du mit „{call}“? Das verdoppelt noch einmal, egal wer gewinnt."
ask-retour-as-partner:
  en: "{who} has doubled. Do you answer “{call}”? It doubles the game again, and shows that you are the partner."
  de: "{who} hat verdoppelt. Antwortest du mit „{call}“? Das verdoppelt noch einmal und zeigt dich als Partner."
ask-lead:
  en: "Your lead: play the first card of the trick."
  de: "Du spielst aus: Deine Karte ist die erste im Stich."
ask-follow:
  en: "Your turn. The suit led is {led}: follow it if you can."
  de: "Du bist dran. {led} ist angespielt: Gib zu, wenn du kannst."
ask-follow-trump:
  en: "Your turn. Trump was led: play a trump if you have one."
  de: "Du bist dran. Trumpf ist angespielt: Gib Trumpf zu, wenn du kannst."
