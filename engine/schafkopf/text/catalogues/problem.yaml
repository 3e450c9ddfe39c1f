# What is wrong with a file, a record or an option.

# Files

no-such-file:
  en: "There is no such file."
  de: "Diese Datei gibt es nicht."
is-a-folder:
  en: "This is a folder. Name a file in it."
  de: "Das ist ein Ordner. Gib eine Datei darin an."
unreadable-file:
  en: "The file cannot be read ({cause})."
  de: "Die Datei lässt sich nicht lesen ({cause})."
file-too-large:
  en: "The file is larger than {limit} MB. Split it, or pass it on standard input."
  de: "Die Datei ist größer als {limit} MB. Teile sie auf oder gib sie über die Standardeingabe."
not-text:
  en: "This is not a text file, or its encoding is unknown. Save it as plain text in UTF-8."
  de: "Das ist keine Textdatei, oder ihre Kodierung ist unbekannt. Speichere sie als reinen Text in UTF-8."
no-records:
  en: "The file holds no record."
  de: "Die Datei enthält kein Spiel."
unknown-format:
  en: "“{near}” is not a JSON record, a one-line game or part of a NetSchafkopf log."
  de: "„{near}“ ist kein JSON-Protokoll, kein einzeiliges Spiel und kein Teil eines NetSchafkopf-Protokolls."

# Logs and one-line games

foreign-game:
  en: "“{name}” is not a game that we play. We know Sauspiel, Solo, Wenz, Geier, their Touts, Sie, Bettel, Ramsch, Hochzeit and the Muss."
  de: "„{name}“ spielen wir nicht. Wir kennen Sauspiel, Solo, Wenz, Geier, ihre Touts, Sie, Bettel, Ramsch, Hochzeit und das Muss-Spiel."
needs-a-record:
  en: "“{name}” is a Sheepshead game. Logs and one-line games hold only Schafkopf; write this deal as a JSON record."
  de: "„{name}“ ist ein Sheepshead-Spiel. NetSchafkopf-Protokolle und einzeilige Spiele gibt es nur für Schafkopf. Schreib dieses Spiel als JSON-Protokoll."
game-needs-suit:
  en: "“{name}” names no suit. Write it like Herz-Solo or Rufspiel Blaue."
  de: "Bei „{name}“ fehlt die Farbe. Schreib es wie Herz-Solo oder Rufspiel Blaue."
declarer-needed:
  en: "Name the declarer before the colon, as “von 0” to “von 3”. Whoever plays the first card is 0."
  de: "Nenn vor dem Doppelpunkt den Spielmacher, mit „von 0“ bis „von 3“. Wer die erste Karte spielt, ist 0."
ramsch-has-no-declarer:
  en: "A Ramsch has no declarer. Leave out “von” and the seat."
  de: "Ein Ramsch hat keinen Spielmacher. Lass „von“ und den Platz weg."
played-twice:
  en: "{card} is played more than once."
  de: "{card} wird mehr als einmal gespielt."
cards-missing:
  en: "A one-line game needs all {size} cards, and this one has {found}. Missing: {missing}."
  de: "Ein einzeiliges Spiel braucht alle {size} Karten, hier sind es {found}. Es fehlt: {missing}."
at-card:
  en: "Card {number}, {card}, cannot have been played"
  de: "Karte {number}, {card}, kann so nicht gefallen sein"
at-log-card:
  en: "In line {line}, {card} cannot have been played"
  de: "In Zeile {line} kann {card} so nicht gefallen sein"
thrown-in:
  en: "This deal was thrown in: nobody played."
  de: "Hier wurde zusammengeworfen: Niemand hat gespielt."
log-placeholder:
  en: "The log did not keep this deal’s cards: line {line} has the placeholder “DU” instead."
  de: "Das Protokoll hat die Karten dieses Spiels nicht festgehalten: In Zeile {line} steht dafür der Platzhalter „DU“."
log-only-hands:
  en: "This deal has hands, but no game and no trick. It was thrown in, or the log breaks off."
  de: "Hier stehen Karten, aber kein Spiel und kein Stich. Entweder wurde zusammengeworfen, oder das Protokoll bricht ab."
log-hands:
  en: "This deal lists {found} {found:hand|hands} instead of four."
  de: "Hier {found:steht|stehen} {found} {found:Blatt|Blätter} statt vier."
log-same-names:
  en: "Two players have the same name, so it is unclear who plays. Rename one of them."
  de: "Zwei Spieler heißen gleich, daher ist unklar, wer spielt. Benenne einen um."
not-a-card:
  en: "“{value}” in line {line} is not a card."
  de: "„{value}“ in Zeile {line} ist keine Karte."
log-no-game:
  en: "Line {line} should say which of the four plays what, as in “Sepp spielt Wenz”."
  de: "In Zeile {line} müsste stehen, wer von den vieren was spielt, etwa „Sepp spielt Wenz“."
log-two-games:
  en: "Lines {first} and {second} both name a game. Keep only the one that was played."
  de: "Zeile {first} und Zeile {second} nennen beide ein Spiel. Lass nur das stehen, das gespielt wurde."
log-trick:
  en: "The trick in line {line} has {found} {found:card|cards} instead of four."
  de: "Der Stich in Zeile {line} hat {found} {found:Karte|Karten} statt vier."
log-leader:
  en: "In line {line} “{stated}” leads, but by our rules it is the turn of “{due}”. A trick may be missing."
  de: "In Zeile {line} spielt „{stated}“ aus, nach unseren Regeln wäre aber „{due}“ dran. Vielleicht fehlt ein Stich."
log-cut-off:
  en: "This deal breaks off after {found} of {size} tricks."
  de: "Dieses Spiel bricht nach {found} von {size} Stichen ab."
log-points:
  en: "The log states {stated} card points, but its tricks give {counted}."
  de: "Das Protokoll nennt {stated} Augen, seine Stiche ergeben aber {counted}."
log-overlong:
  en: "This deal has far more lines than a deal can have."
  de: "Dieses Spiel hat viel mehr Zeilen, als ein Spiel haben kann."

# JSON

not-json:
  en: "This is not valid JSON at line {line}, column {column}, near “{near}”. Check the quotes, commas and brackets."
  de: "Das ist kein gültiges JSON: Zeile {line}, Spalte {column}, bei „{near}“. Prüfe Anführungszeichen, Kommas und Klammern."
cut-off:
  en: "The record breaks off before its closing bracket."
  de: "Das Protokoll bricht vor der schließenden Klammer ab."
record-too-long:
  en: "The record is longer than {limit:grouped} characters."
  de: "Das Protokoll ist länger als {limit:grouped} Zeichen."
nested-too-deep:
  en: "The record is nested more than {limit} levels deep."
  de: "Das Protokoll ist tiefer als {limit} Ebenen verschachtelt."
number-too-long:
  en: "A number in the record has more than {limit} digits."
  de: "Eine Zahl im Protokoll hat mehr als {limit} Stellen."
field-twice:
  en: "The field “{name}” is given twice, with different values."
  de: "Das Feld „{name}“ steht zweimal da, mit verschiedenen Werten."

# Fields

not-a-record:
  en: "This is not a record. A record is a JSON object with fields such as “hands” and “play”."
  de: "Das ist kein Spielprotokoll. Ein Protokoll ist ein JSON-Objekt mit Feldern wie „hands“ und „play“."
newer-version:
  en: "The record has format version {found}, and this program reads up to version {known}. Update the program."
  de: "Das Protokoll hat die Formatversion {found}, dieses Programm liest bis Version {known}. Aktualisiere das Programm."
unknown-field:
  en: "There is no field “{name}”. Did you mean “{meant}”?"
  de: "Ein Feld „{name}“ gibt es nicht. Meinst du „{meant}“?"
blitz-without-queens:
  en: "The record has a “blitz”, but the picker was dealt neither both black nor both red queens."
  de: "Im Protokoll steht „blitz“, aber der Picker hat weder beide schwarzen noch beide roten Damen bekommen."
blitz-needs-colour:
  en: "The picker’s hand is not known, so “blitz” must say which queens were shown: “black” or “red”."
  de: "Das Blatt des Pickers ist nicht bekannt, deshalb muss „blitz“ sagen, welche Damen er gezeigt hat: „black“ oder „red“."
foreign-field:
  en: "We do not know the field “{name}”, and it might change the bill. If it is only a remark, call it “_{name}”."
  de: "Das Feld „{name}“ kennen wir nicht, und es könnte die Abrechnung ändern. Ist es nur eine Anmerkung, nenn es „_{name}“."
missing-field:
  en: "The field “{name}” is missing."
  de: "Das Feld „{name}“ fehlt."
bad-field:
  en: "The field “{name}” cannot hold {value}. {detail}"
  de: "Im Feld „{name}“ darf {value} nicht stehen. {detail}"
field-does-not-apply:
  en: "The field “{name}” does not go with these rules and this contract."
  de: "Das Feld „{name}“ passt nicht zu diesen Regeln und diesem Spiel."
no-such-seat:
  en: "The field “{name}” names seat {value}, but the seats are 0 to {last}."
  de: "Das Feld „{name}“ nennt Platz {value}, es gibt aber nur die Plätze 0 bis {last}."
unknown-card:
  en: "“{value}” in “{name}” is not a card. Write cards like EO, HZ, G7 or QC, 10H, 7S."
  de: "„{value}“ in „{name}“ ist keine Karte. Schreib Karten wie EO, HZ, G7 oder QC, 10H, 7S."
ambiguous-card:
  en: "“{value}” can mean {cards:or}. Write {codes:or}."
  de: "„{value}“ kann {cards:or} sein. Schreib {codes:or}."
foreign-card:
  en: "“{value}” is a card that none of our games uses."
  de: "„{value}“ ist eine Karte, die in keinem unserer Spiele vorkommt."
one-card:
  en: "The field “{name}” takes one card, not {found}."
  de: "Ins Feld „{name}“ gehört eine Karte, nicht {found}."
unknown-contract:
  en: "“{value}” is not a contract. Write it like sauspiel-G, solo-H, wenz or call-AC."
  de: "„{value}“ ist kein Spiel. Schreib es wie sauspiel-G, solo-H, wenz oder call-AC."
unknown-bid:
  en: "“{value}” in “auction” is not a bid. Write pass, play, pick, hold, or a rank such as wenz or solo-tout."
  de: "„{value}“ in „auction“ ist keine Ansage. Schreib pass, play, pick, hold oder ein Spiel wie wenz oder solo-tout."

# Rules and options

unknown-rules:
  en: "There are no rules called “{name}”. {known}"
  de: "Regeln namens „{name}“ gibt es nicht. {known}"
no-options:
  en: "The rules “{preset}” take no options."
  de: "Die Regeln „{preset}“ haben keine Optionen."
unknown-option:
  en: "These rules have no option “{name}”. {known}"
  de: "Diese Regeln haben keine Option „{name}“. {known}"
unknown-option-part:
  en: "There is no setting “{name}”."
  de: "Eine Einstellung „{name}“ gibt es nicht."
bad-option:
  en: "The option “{name}” cannot be {value}. {detail}"
  de: "Die Option „{name}“ darf nicht {value} sein. {detail}"
did-you-mean:
  en: "Did you mean “{name}”?"
  de: "Meinst du „{name}“?"
known-names:
  en: "Choose {names:or}."
  de: "Zur Wahl stehen {names}."

# The `detail` of a bad field or option

expected-number:
  en: "It takes a whole number, without quotes."
  de: "Erwartet wird eine ganze Zahl ohne Anführungszeichen."
expected-boolean:
  en: "It takes true or false, without quotes."
  de: "Erwartet wird true oder false ohne Anführungszeichen."
expected-text:
  en: "It takes text in quotes."
  de: "Erwartet wird Text in Anführungszeichen."
expected-list:
  en: "It takes a list in square brackets."
  de: "Erwartet wird eine Liste in eckigen Klammern."
expected-object:
  en: "It takes names and values in curly brackets."
  de: "Erwartet werden Namen und Werte in geschweiften Klammern."
expected-choice:
  en: "It takes {values:or}."
  de: "Erwartet wird {values:or}."
expected-least:
  en: "It must be at least {limit}."
  de: "Der Wert muss mindestens {limit} sein."
expected-most:
  en: "It may be at most {limit}."
  de: "Der Wert darf höchstens {limit} sein."
expected-shorter:
  en: "Its length may be at most {limit}."
  de: "Die Länge darf höchstens {limit} sein."
expected-other:
  en: "It takes another kind of value."
  de: "Erwartet wird eine andere Art von Wert."

# Cards

hand-count:
  en: "These rules need {seats} hands, not {found}."
  de: "Diese Regeln brauchen {seats} Blätter, nicht {found}."
hand-size:
  en: "{who} {who:has|have} {found} {found:card|cards} instead of {size}."
  de: "{who} {who:hat|hast} {found} {found:Karte|Karten} statt {size}."
blind-size:
  en: "The blind has {found} {found:card|cards} instead of {size}."
  de: "Im Blinden {found:liegt|liegen} {found} {found:Karte|Karten} statt {size}."
not-in-deck:
  en: "{card} is not in this table’s deck."
  de: "{card} gehört nicht zum Blatt dieses Tisches."
card-twice:
  en: "{card} is dealt more than once."
  de: "{card} ist mehr als einmal ausgeteilt."
hand-unknown:
  en: "The hand of {who:acc} is needed, but it is not known."
  de: "Die Karten von {who:dat} werden gebraucht, sind aber nicht bekannt."

# The course of a deal

in-field:
  en: "Refused in “{name}”"
  de: "Abgelehnt in „{name}“"
at-move:
  en: "Refused in “{name}”, entry {number} ({who})"
  de: "Abgelehnt in „{name}“, Eintrag {number} ({who})"
refused-move:
  en: "{place}. {why}"
  de: "{place}. {why}"
doubled-twice:
  en: "A seat stands twice in “doubles”, but each player may double only once."
  de: "Ein Platz steht zweimal in „doubles“, aber jeder darf nur einmal legen."
odd-pot:
  en: "The pot cannot be {pot}: two players must be able to halve it."
  de: "Der Stock kann nicht {pot} betragen: Zwei Spieler müssen ihn halbieren können."
auction-too-long:
  en: "The auction is already over before its entry {number}."
  de: "Die Ansage ist schon vor ihrem Eintrag {number} zu Ende."
auction-disagrees:
  en: "The field “{name}” does not match the outcome of the auction."
  de: "Das Feld „{name}“ passt nicht zum Ausgang der Ansage."
too-many-kontras:
  en: "“kontras” lists {found} {found:call|calls}, but this table allows {most}."
  de: "In „kontras“ {found:steht|stehen} {found} {found:Ansage|Ansagen}, dieser Tisch erlaubt aber {most}."
kontra-in-a-muss:
  en: "All have passed, so this is a Muss, in which there is no Kontra. Leave out “kontras”."
  de: "Alle haben gepasst, also ist das ein Muss-Spiel, und darin gibt es kein Kontra. Lass „kontras“ weg."
muss-without-the-ober:
  en: "In a Muss the holder of {EO} plays, and that is not {who}."
  de: "Im Muss-Spiel spielt, wer {EO:acc} hat. {who} {who:hat|hast} {EO:pron,acc} nicht."
kontra-not-allowed:
  en: "{who} cannot have made that call in “kontras”: the defenders begin, the sides take turns, and a game without sides has none."
  de: "Diese Ansage in „kontras“ kann nicht von {who:dat} kommen: Die Gegenspieler beginnen, die Parteien wechseln sich ab, und ohne Parteien gibt es kein Kontra."
  american:
    en: "{who} cannot have made that call in “kontras”: only an opponent seated behind the picker may crack, and only the picker’s side may recrack."
    de: "Diese Ansage in „kontras“ kann nicht von {who:dat} kommen: Kontra gibt nur ein Gegner hinter dem Picker, Retour nur die Partei des Pickers."
not-asked:
  en: "“asking” names {who:acc}, but that is not who must answer at this point."
  de: "„asking“ nennt {who:acc}, aber an dieser Stelle ist jemand anderes oder niemand gefragt."
under-out-of-place:
  en: "The under card (“??” if unseen) is the picker’s, and falls on the first lead of the called suit or else in the last trick."
  de: "Die verdeckte Karte („??“, wenn ungesehen) gehört dem Picker. Sie fällt, wenn die gerufene Farbe zum ersten Mal angespielt wird, sonst im letzten Stich."
offerer-had-one-trump:
  en: "{who} offered a Hochzeit with a single trump, and so cannot hold {card}."
  de: "{who} {who:hat|hast} mit einem einzigen Trumpf eine Hochzeit angeboten und {who:kann|kannst} {card:acc} deshalb nicht haben."
exchange-not-told:
  en: "The log does not say which two cards were exchanged in the Hochzeit. Write the game on one line instead: “Hochzeit von 0 mit 2, H7 gegen S8:”, and then all cards as played."
  de: "Im Protokoll steht nicht, welche zwei Karten bei der Hochzeit getauscht wurden. Schreib das Spiel stattdessen in eine Zeile: „Hochzeit von 0 mit 2, H7 gegen S8:“, dann alle Karten, wie sie gespielt wurden."
partners-not-told:
  en: "Name both partners, as in “Hochzeit von 0 mit 2”. One of them, and only one, must play no trump."
  de: "Nenn beide Partner, etwa „Hochzeit von 0 mit 2“. Genau einer von ihnen spielt keinen Trumpf."
exchange-does-not-fit:
  en: "The partners cannot have exchanged {cards}: each of them must play one of the two cards."
  de: "Die Partner können {cards:acc} nicht getauscht haben: Jeder von ihnen muss eine der beiden Karten spielen."
did-not-follow:
  en: "This seat did not follow an earlier {suit:adj} lead, so it cannot hold {card}."
  de: "Dieser Platz hat vorher {suit} nicht zugegeben und kann {card:acc} deshalb nicht haben."
