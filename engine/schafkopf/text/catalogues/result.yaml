# How a deal ended, in one sentence.

throw-in:
  en: "Everyone passed. The cards are thrown in, and the next player deals."
  de: "Alle haben gepasst. Es wird zusammengeworfen, und der Nächste gibt."
pot:
  en: "Everyone passed and pays {stake} into the pot, which now holds {pot}."
  de: "Alle haben gepasst und zahlen je {stake} in den Stock. Darin liegen jetzt {pot}."
bock:
  en: "Everyone passed. The next player deals, and four more games will count double: a Bock round."
  de: "Alle haben gepasst. Der Nächste gibt, und vier weitere Spiele werden doppelt zählen: eine Bockrunde."
doubler:
  en: "Everyone passed. The next player deals, and one more hand will count double."
  de: "Alle haben gepasst. Der Nächste gibt, und ein weiteres Spiel wird doppelt zählen."
# With “ihr”, the present tense of these verbs would read like a slip for the plural.
points-won:
  en: "{who} {who:wins|win} with {points} points to {others}."
  de: "{who} {who:gewinnt|gewinnst|gewinnen|habt} mit {points} zu {others} Augen{who:||| gewonnen}."
points-lost:
  en: "{who} {who:loses|lose} with {points} points to {others}. It takes 61 to win."
  de: "{who} {who:verliert|verlierst|verlieren|habt} mit {points} zu {others} Augen{who:||| verloren}. Zum Sieg braucht es 61."
tout-won:
  en: "{who} took every trick and {who:wins|win} the Tout."
  de: "{who} {who:hat|hast} alle Stiche gemacht und {who:gewinnt|gewinnst} den Tout."
tout-lost:
  en: "{who} {who:loses|lose} the Tout: it needs every trick, and {missed} got away."
  de: "{who} {who:verliert|verlierst} den Tout: Dafür braucht es alle Stiche, und {missed} {missed:ging|gingen} an die Gegenspieler."
bettel-won:
  en: "{who} took no trick and {who:wins|win} the Bettel."
  de: "{who} {who:hat|hast} keinen Stich gemacht und {who:gewinnt|gewinnst} den Bettel."
bettel-lost:
  en: "{who} took {tricks} {tricks:trick|tricks} and {who:loses|lose} the Bettel, which allows none."
  de: "{who} {who:hat|hast} {tricks} {tricks:Stich|Stiche} gemacht und {who:verliert|verlierst} den Bettel, der keinen erlaubt."
sie-won:
  en: "{who} {who:was|were} dealt nothing but the top trumps: a Sie, which wins at once."
  de: "{who} {who:hat|hast} nur die höchsten Trümpfe bekommen: Das ist ein Sie, und der gewinnt sofort."
durchmarsch:
  en: "{who} took every trick: that is a Durchmarsch, and it wins the Ramsch."
  de: "{who} {who:hat|hast} alle Stiche gemacht: Das ist ein Durchmarsch, und der gewinnt den Ramsch."
ramsch-lost:
  en: "{who} {who:loses|lose} the Ramsch with {points} points: nobody took more."
  de: "{who} {who:verliert|verlierst} den Ramsch mit {points} Augen: Mehr hat niemand."
leaster-won:
  en: "{who} {who:wins|win} the leaster with {points} points, the fewest among those who can win."
  de: "{who} {who:gewinnt|gewinnst} den Leaster mit {points} Augen, den wenigsten unter allen, die gewinnen können."
leaster-tied:
  en: "{who} tie for the leaster with {points} points each, so nobody pays."
  de: "{who} {who:ist|bist|sind|seid} im Leaster mit je {points} Augen gleichauf, also zahlt niemand."
