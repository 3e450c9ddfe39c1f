# Entering a deal from memory.

intro:
  en: "Still thinking about a hand from last night? Tap your cards, then what each player said and played. Whenever it is your turn, you can ask the coach."
  de: "Geht dir ein Blatt von gestern nicht aus dem Kopf? Tipp deine Karten an, dann, was jeder gesagt und gespielt hat. Immer wenn du dran bist, kannst du den Trainer fragen."
names:
  en: "You need not know the other hands. The player on your left is called Sepp here."
  de: "Die anderen Blätter musst du nicht kennen. Wer links von dir saß, heißt hier Sepp."
tap-hand: {en: "Tap the {count} cards that you were dealt.", de: "Tipp die {count} Karten an, die du bekommen hast."}
tap-blind: {en: "Tap the {count} cards of the blind.", de: "Tipp die {count} Karten aus dem Blinden an."}
first-packet:
  en: "Begin with the {count} that came first: at this table you may double on them."
  de: "Fang mit den ersten {count} an: Nach ihnen darfst du an diesem Tisch legen, also verdoppeln."

ask-doubling: {en: "Did {who} double on the first cards?", de: "Hat {who} nach den ersten Karten gelegt?"}
ask-offering: {en: "Did {who} offer a Hochzeit?", de: "Hat {who} eine Hochzeit angeboten?"}
ask-taking: {en: "Did {who} take the Hochzeit?", de: "Hat {who} die Hochzeit genommen?"}
ask-giving-back: {en: "Which card did {who} give you?", de: "Welche Karte hat dir {who} gegeben?"}
ask-auction: {en: "What did {who} say?", de: "Was hat {who} gesagt?"}
ask-muss-seat:
  en: "All have passed. Who held {EO}, and had to play?"
  de: "Alle haben gepasst. Wer hatte {EO:acc} und musste spielen?"
ask-announcing:
  en: "Which game did {who} announce?"
  de: "Welches Spiel hat {who} angesagt?"
  american: {en: "What did {who} call?", de: "Was hat {who} angesagt?"}
ask-kontra:
  en: "Did {who} say {call}?"
  de: "Hat {who} {call} gegeben?"
  american: {en: "Did {who} double the stakes?", de: "Hat {who} verdoppelt?"}
ask-playing: {en: "Which card did {who} play?", de: "Welche Karte hat {who} gespielt?"}
under: {en: "The face-down card", de: "Die verdeckte Karte"}
own-card: {en: "Your turn: tap the card that you played.", de: "Du bist dran: Tipp die Karte an, die du gespielt hast."}
own-move: {en: "Your turn: what did you do?", de: "Du bist dran: Was hast du gemacht?"}
own-take:
  en: "Your turn. If you took the Hochzeit, tap the trump that you got."
  de: "Du bist dran. Wenn du die Hochzeit genommen hast, tipp den Trumpf an, den du bekommen hast."
ask-coach: {en: "Ask the coach", de: "Trainer fragen"}
over: {en: "That was the whole deal.", de: "Das war das ganze Spiel."}
clear: {en: "Another deal", de: "Anderes Spiel"}
really-clear: {en: "Clear these cards", de: "Diese Karten verwerfen"}

yours: {en: "{card} is in your own hand.", de: "{card:acc} hast du selbst auf der Hand."}
took-no-trump:
  en: "{card} is no trump, and only a trump can be offered."
  de: "{card} ist kein Trumpf, und nur ein Trumpf darf angeboten werden."
buried: {en: "You buried {card}.", de: "{card:acc} hast du gedrückt."}
played:
  en: "{who} {who:has|have} already played {card}."
  de: "{who} {who:hat|hast} {card:acc} schon gespielt."
did-not-follow:
  en: "{who} did not follow an earlier {suit:adj} lead, and so cannot hold {card}. Everyone must follow suit."
  de: "{who} hat vorher {suit} nicht zugegeben und kann {card:acc} deshalb nicht haben. Zugeben ist Pflicht."
called-card-not-discarded:
  en: "{called} is called. Before the first {suit:adj} lead, {who} may discard {called:pron} only in the last trick."
  de: "{called} ist gerufen. Solange {suit} nicht angespielt war, darf {who} {called:pron,acc} erst im letzten Stich abwerfen."
called-card-is-own:
  en: "{who} called {called}, and nobody may call a card of their own."
  de: "{who} hat {called:acc} gerufen, und die eigene Karte ruft man nicht."
kontra-not-allowed:
  en: "{who} doubled against the declarer, and so cannot hold the partner’s card."
  de: "{who} hat Kontra gegeben und kann die Karte des Partners deshalb nicht haben."
  american:
    en: "{who} cracked, and so cannot hold the partner’s card."
    de: "{who} hat Kontra gegeben und kann die Karte des Partners deshalb nicht haben."
under-out-of-place:
  en: "{who} went under. The face-down card must fall on the first lead of the called suit, or else in the last trick."
  de: "{who} hat verdeckt gerufen. Die verdeckte Karte muss fallen, wenn die gerufene Farbe zum ersten Mal angespielt wird, sonst im letzten Stich."
blitzed:
  en: "{who} showed {card} in the blitz."
  de: "{who} {who:hat|hast} {card:acc} beim Blitz gezeigt."
cannot-hold:
  en: "After what has been said and played so far, {who} cannot hold {card}. Check the earlier cards."
  de: "Nach allem, was bisher gesagt und gespielt wurde, kann {who} {card:acc} nicht haben. Prüf die früheren Karten."
caller-has-suit:
  en: "To call {called}, {who} must hold a {suit:adj} card that is no trump. This way there would be none."
  de: "Um {called:acc} zu rufen, braucht {who} eine Karte in {suit}, die kein Trumpf ist. So bliebe dafür keine."
called-must-fall:
  en: "{called} must fall on the first {suit:adj} lead, and only {who} can still have {called:pron}."
  de: "{called} muss fallen, wenn {suit} zum ersten Mal angespielt wird, und nur {who} kann {called:pron,acc} noch haben."
call-does-not-fit:
  en: "With the cards that you hold, {who} cannot have made this call."
  de: "Bei deinen Karten kann {who} das nicht angesagt haben."
does-not-fit:
  en: "If {who} did that, someone broke a rule: the cards that are still out would fit no hands. Check the earlier cards."
  de: "Wenn {who} das getan hat, hat jemand falsch zugegeben: Die übrigen Karten passen dann in kein Blatt mehr. Prüf die früheren Karten."
