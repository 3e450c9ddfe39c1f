# The rule sheet. ** marks a term where it is explained; † marks a rule that is only one way to play.

subtitle:
  en: "Schafkopf · {seats} players · {cards} cards"
  de: "Schafkopf · {seats} Spieler · {cards} Karten"
  american:
    en: "Sheepshead · {seats} players · {cards} cards"
    de: "Sheepshead · {seats} Spieler · {cards} Karten"
ours:
  en: "One way to play; other tables differ."
  de: "Eine Spielweise unter mehreren; andere Tische halten es anders."

# At a glance

trumps-title:
  en: "The trumps of a Sauspiel, highest first"
  de: "Die Trümpfe im Sauspiel, von oben"
  american: {en: "The trumps, highest first", de: "Die Trümpfe, von oben"}
points:
  en: "**Card points:** {points}, all others 0. That makes {total}."
  de: "**Augen:** {points}, alle anderen 0. Zusammen sind es {total}."
fail-suits:
  en: "**Fail suits** (not trump):"
  de: "**Fehlfarben** (kein Trumpf):"

games-title: {en: "The games, lowest rank first", de: "Die Spiele, vom niedrigsten zum höchsten"}
column-game: {en: "Game", de: "Spiel"}
column-trumps: {en: "Trumps, highest first", de: "Trümpfe, von oben"}
column-side-suits: {en: "Within a suit", de: "In jeder Farbe"}
column-runners: {en: "Runners", de: "Laufende"}
column-price: {en: "Price", de: "Preis"}
column-tout: {en: "Tout", de: "Tout"}
trump-rank: {en: "{rank:pl}", de: "{rank:pl}"}
named-suit: {en: "the named suit", de: "die gewählte Farbe"}
no-trumps: {en: "none", de: "keine"}
games-note:
  en: "As trumps, {ober:pl} and {unter:pl} rank {eichel}, {gras}, {herz}, {schellen}. The Touts rank above a Solo, in the same order; a runner in them pays {twice}."
  de: "Als Trümpfe reihen sich {ober:pl} und {unter:pl} so: {eichel}, {gras}, {herz}, {schellen}. Die Touts stehen in gleicher Folge über dem Solo; ein Laufender zählt dort {twice}."

payouts-title: {en: "Who wins, and who pays", de: "Wer gewinnt, wer zahlt"}
column-points:
  en: "Declaring\nside’s points"
  de: "Augen der\nSpielerpartei"
  american: {en: "Points of the\npicker’s side", de: "Augen der\nPicker-Partei"}
column-result: {en: "Result", de: "Ergebnis"}
column-sauspiel-declarer: {en: "Sauspiel:\neach partner", de: "Sauspiel:\nje Partner"}
column-sauspiel-defender: {en: "Each\ndefender", de: "Je\nGegner"}
column-single-declarer: {en: "Single game:\ndeclarer", de: "Alleinspiel:\nSpielmacher"}
column-single-defender: {en: "Each\ndefender", de: "Je\nGegner"}
column-picker: {en: "Picker", de: "Picker"}
column-partner: {en: "Partner", de: "Partner"}
column-opponent: {en: "Each\nopponent", de: "Je\nGegner"}
column-alone: {en: "Picker\nalone", de: "Picker\nallein"}
points-between: {en: "{least} to {most}", de: "{least} bis {most}"}
points-exactly: {en: "{most}", de: "{most}"}
every-trick: {en: "every trick", de: "alle Stiche"}
no-trick: {en: "no trick", de: "kein Stich"}
won: {en: "won", de: "gewonnen"}
lost: {en: "lost", de: "verloren"}
schneider: {en: "{outcome}, Schneider", de: "{outcome}, Schneider"}
schwarz:
  en: "{outcome}, Schneider and Schwarz"
  de: "{outcome}, Schneider und Schwarz"
  american: {en: "{outcome}, no-tricker", de: "{outcome}, Schwarz"}
schwarz-no-trick:
  en: "Schwarz counts tricks, not points: a trick worth nothing avoids it."
  de: "Für Schwarz zählen Stiche, nicht Augen: Auch ein leerer Stich rettet."
  american:
    en: "The outer rows count tricks, not points: a trick worth nothing is still a trick."
    de: "In den äußeren Zeilen zählen Stiche, nicht Augen: Auch ein leerer Stich ist ein Stich."
schwarz-no-points:
  en: "Schwarz counts points: a trick worth nothing does not avoid it."
  de: "Für Schwarz zählen Augen: Ein leerer Stich rettet nicht."
before-runners:
  en: "Runners come on top."
  de: "Laufende kommen dazu."
bump:
  en: "A loss costs the picker’s side double, as shown."
  de: "Eine Niederlage kostet die Picker-Partei doppelt; das ist eingerechnet."
alone-pays:
  en: "A picker alone settles with all {count} opponents."
  de: "Ein Picker ohne Partner rechnet mit allen {count} Gegnern ab."

# Every table

basics-title: {en: "Dealing and playing", de: "Geben und Spielen"}
deck-long:
  en: "**The deck** has {count} cards, down to the sevens."
  de: "**Das Blatt** hat {count} Karten, bis hinunter zu den Siebenern."
deck-short:
  en: "**The deck** has {count} cards: no sevens or eights."
  de: "**Das Blatt** hat {count} Karten: keine Siebener und Achter."
deck-extra:
  en: "**The deck** has {count} cards: down to the sevens, and also"
  de: "**Das Blatt** hat {count} Karten: bis zu den Siebenern, und dazu"
deal-packets:
  en: "Each player gets {hand} cards, dealt {packet} and {packet}."
  de: "Jeder bekommt {hand} Karten, in zwei Päckchen zu {packet}."
deal-around-blind:
  en: "Deal {packet} cards each, two face down (the **blind**), and {packet} more each."
  de: "Jeder bekommt {packet} Karten, zwei werden verdeckt abgelegt (der **Blinde**), dann bekommt jeder noch {packet}."
deal-blind:
  en: "Each player gets {hand} cards, and {blind} lie face down: the **blind**."
  de: "Jeder bekommt {hand} Karten, und {blind} liegen verdeckt: der **Blinde**."
order-of-play:
  en: "Play is clockwise. The player left of the dealer speaks first and leads first; the winner of a trick leads the next."
  de: "Es geht im Uhrzeigersinn. Wer links vom Geber sitzt, spricht zuerst und spielt aus; dann spielt aus, wer den Stich macht."
following:
  en: "**Follow suit** if you can. Trumps are one suit, whatever sign they show. Nobody has to trump or overtake. The highest trump wins, else the highest card of the suit led."
  de: "**Zugeben** muss, wer kann. Die Trümpfe bilden eine eigene Farbe. Stechen oder überstechen muss niemand. Es gewinnt der höchste Trumpf, sonst die höchste Karte der angespielten Farbe."
last-trick:
  en: "Only the last trick may be looked at again."
  de: "Nur der letzte Stich darf noch einmal angesehen werden."

match-title: {en: "The match", de: "Die Partie"}
match:
  en: "{games} games, the deal passing left."
  de: "{games} Spiele; gegeben wird im Uhrzeigersinn."
  american:
    en: "{games} hands, the deal passing left."
    de: "{games} Spiele; gegeben wird im Uhrzeigersinn."
match-passed:
  en: "A deal in which all pass does not count."
  de: "Passen alle, zählt das nicht als Spiel."
match-tie:
  en: "While the top is tied, one more follows."
  de: "Bei Gleichstand an der Spitze folgt ein weiteres."

# Schafkopf

auction-title: {en: "Who plays", de: "Wer spielt"}
volunteer:
  en: "Each says once “pass” or “I want to play”; both bind. The first volunteer commits to at least {first:a}, the second to {second:a}, the third to {third:a}, the fourth to {fourth:a}."
  de: "Jeder sagt einmal „weiter“ oder „ich möchte spielen“; beides bindet. Der Erste, der will, muss mindestens {first:a,acc} spielen, der Zweite {second:a,acc}, der Dritte {third:a,acc}, der Vierte {fourth:a,acc}."
contest:
  en: "Of two volunteers the later names a higher game, without its suit; he may pass only if the other already stands as high as he himself promised. The earlier holds it (“I play myself”) or passes. This goes on until one passes; the other meets the next."
  de: "Von zweien nennt der Spätere ein höheres Spiel, ohne Farbe; passen darf er erst, wenn der andere schon so hoch steht, wie er selbst versprochen hat. Der Frühere hält („spiele selbst“) oder passt. So geht es, bis einer passt; wer bleibt, trifft auf den Nächsten."
announce:
  en: "The winner, the **declarer**, announces a game at least that high."
  de: "Wer übrig bleibt, ist **Spielmacher** und sagt mindestens so hoch an."
throw-in:
  en: "**If all pass**, the cards are thrown in and the next player deals."
  de: "**Passen alle**, wird zusammengeworfen, und der Nächste gibt."
doubles-lapse: {en: "Doubles lapse.", de: "Gelegtes verfällt."}
pot:
  en: "**If all pass**, each pays {stake} into the **pot**. The next pair to declare and win a Sauspiel shares it; a pair that declares and loses one doubles it, half each. Kontras and doubles do not touch it, nor do single games. What is left after the match is shared equally."
  de: "**Passen alle**, zahlt jeder {stake} in den **Stock**. Die nächste Spielerpartei, die ein Sauspiel gewinnt, teilt ihn sich; verliert sie eines, verdoppelt sie ihn, jeder zur Hälfte. Kontra, Legen und Alleinspiele berühren ihn nicht. Der Rest wird nach der Partie gleichmäßig verteilt."
muss:
  en: "**If all pass: Muss.** Whoever holds {EO} must play. If he has no ordinary call, he may call {ace:a} without its suit; with all three, a ten that he lacks; with those too, a king. That card keeps its rank and has the called {ace}’s duties."
  de: "**Passen alle: Muss-Spiel.** Wer {EO:acc} hat, muss spielen. Geht kein gewöhnlicher Ruf, darf er {ace:a,acc} ohne die Farbe rufen; hat er alle drei, eine fehlende Zehn; hat er auch die, einen König. Die Karte behält ihren Rang und hat die Pflichten der Rufsau."
muss-no-kontra:
  en: "There is no Kontra† in a Muss."
  de: "Kein Kontra im Muss-Spiel†."
bock:
  en: "**If all pass: Bock†.** The next player deals, and the next four played games count double. Each repeat queues four more; they lapse when the match ends."
  de: "**Passen alle: Bock†.** Der Nächste gibt, und die nächsten vier gespielten Spiele zählen doppelt. Jedes weitere Mal kommen vier dazu; am Ende der Partie verfallen sie."
ramsch:
  en: "**If all pass: Ramsch†**, each for himself, with Sauspiel trumps and no Kontra. Whoever has the most points pays {price} to each, doubled for every player without a trick (Jungfrau). In a tie the loser has more tricks, then more trumps in them, the highest trump, the later trick. Taking every trick (Durchmarsch) wins {price} from each."
  de: "**Passen alle: Ramsch†**, jeder für sich, Trümpfe wie im Sauspiel, kein Kontra. Wer die meisten Augen hat, zahlt jedem {price}, verdoppelt für jeden Spieler ohne Stich (Jungfrau). Bei Gleichstand verliert, wer mehr Stiche hat, dann mehr Trümpfe darin, den höchsten Trumpf, den späteren Stich. Alle Stiche (Durchmarsch) bringen {price} von jedem."

sow-title: {en: "Sauspiel: two against two", de: "Sauspiel: zwei gegen zwei"}
sow-call:
  en: "The declarer **calls** {EA}, {GA} or {SA}. He must lack it, and hold a card of its suit that is no trump. Its holder is his secret partner. Whoever can call none is **gesperrt**, and can only play a single game."
  de: "Der Spielmacher **ruft** {EA:acc}, {GA:acc} oder {SA:acc}. Die Karte muss ihm fehlen, und er braucht eine ihrer Farbe, die kein Trumpf ist. Wer die Rufsau hat, ist sein geheimer Partner. Wer nicht rufen kann, ist **gesperrt** und kann nur allein spielen."
sow-duties:
  en: "**Until its suit has been led**, the partner must play the called {ace} when another leads that suit."
  de: "**Bis ihre Farbe angespielt wurde**, muss der Partner die Rufsau zugeben, wenn ein anderer diese Farbe bringt."
sow-withhold:
  en: "Only with four or more of the suit may he keep it back; it is then free."
  de: "Nur mit mindestens vier Karten der Farbe darf er sie zurückhalten; dann ist sie frei."
sow-discard:
  en: "He may not discard it before the last trick, but may always lead it."
  de: "Abwerfen darf er sie erst im letzten Stich, ausspielen jederzeit."
sow-run-away:
  en: "He may lead a lower card of the suit only while he holds four or more, the {ace} included (**running away**); it is then free."
  de: "Eine kleinere Karte der Farbe darf er nur ausspielen, solange er samt Rufsau mindestens vier hat (**davonlaufen**); dann ist sie frei."
sow-no-running:
  en: "He may not lead a lower card of the suit: nobody can run away."
  de: "Eine kleinere Karte der Farbe darf er nicht ausspielen: Davonlaufen gibt es nicht."

single-title: {en: "Single games: one against three", de: "Alleinspiele: einer gegen drei"}
single:
  en: "In every other game that is announced, the declarer plays alone."
  de: "Jedes andere angesagte Spiel bestreitet der Spielmacher allein."
hochzeit:
  en: "**Hochzeit:** before the auction, a player with exactly one trump may offer it face down. If nobody plays alone, the others are asked clockwise†; with no taker, all have passed. The taker declares, gives back a non-trump face down, and openly partners the offerer: a Sauspiel† without sow or pot."
  de: "**Hochzeit:** Wer genau einen Trumpf hat, darf ihn vor der Ansage verdeckt anbieten. Spielt keiner allein, wird reihum gefragt†; nimmt keiner, haben alle gepasst. Wer nimmt, ist Spielmacher, gibt verdeckt eine Farbkarte zurück und spielt offen mit dem Anbieter: ein Sauspiel† ohne Rufsau und Stock."
bettel:
  en: "In a **Bettel** he must take no trick, and no bonuses are paid."
  de: "Im **Bettel** darf er keinen Stich machen; Zuschläge gibt es nicht."
tout:
  en: "**Tout:** he must take every trick. It is played to the last card, without Schneider or Schwarz."
  de: "**Tout:** Er muss alle Stiche machen. Gespielt wird bis zur letzten Karte, ohne Schneider und Schwarz."
tout-not-bettel:
  en: "**Tout** (not in a Bettel): he must take every trick. It is played to the last card, without Schneider or Schwarz."
  de: "**Tout** (nicht im Bettel): Er muss alle Stiche machen. Gespielt wird bis zur letzten Karte, ohne Schneider und Schwarz."
sie:
  en: "**Sie:** whoever is dealt all {ober:pl} and {unter:pl} shows them before the auction and wins {value} from each, with no Kontra."
  de: "**Sie:** Wer alle {ober:pl} und {unter:pl} bekommt, zeigt sie vor dem Ansagen und gewinnt {value} von jedem, ohne Kontra."
sie-short:
  en: "**Sie†:** whoever is dealt the {count} top trumps shows them before the auction and wins {value} from each, with no Kontra."
  de: "**Sie†:** Wer die {count} höchsten Trümpfe bekommt, zeigt sie vor dem Ansagen und gewinnt {value} von jedem, ohne Kontra."

stakes-title: {en: "What raises the price", de: "Was den Preis erhöht"}
runners:
  en: "**Runners** are the unbroken run of trumps from the top that one side was dealt between them. The table above gives the fewest and the most that count. Each adds {bonus}, for whichever side wins."
  de: "**Laufende** sind die höchsten Trümpfe in lückenloser Folge, die eine Partei zusammen bekommen hat. Wie viele mindestens und höchstens zählen, steht oben. Jeder bringt {bonus}, egal welche Partei gewinnt."
doubling:
  en: "**Doubling:** each player may double the value on seeing only his first {packet} cards."
  de: "**Legen:** Jeder darf den Wert verdoppeln, solange er nur seine ersten {packet} Karten kennt."
doubling-counts:
  en: "Doubles multiply, in every game."
  de: "Jedes Legen verdoppelt erneut, in jedem Spiel."
kontra:
  en: "**Kontra** doubles the value. A defender (never the called partner) may say it before the second card of the first trick."
  de: "**Kontra** verdoppelt. Ein Gegenspieler (nie der Gerufene) darf es vor der zweiten Karte des ersten Stichs geben."
kontra-none:
  en: "There is **no Kontra** at this table."
  de: "An diesem Tisch gibt es **kein Kontra**."
retour-none:
  en: "It cannot be answered: there is no Retour."
  de: "Ein Retour darauf gibt es nicht."
retour:
  en: "The declarer or his partner may at once answer **Retour**, which doubles again."
  de: "Spielmacher oder Partner dürfen sofort mit **Retour** erneut verdoppeln."
retour-last: {en: "That is the last call.", de: "Danach ist Schluss."}
kontra-limit:
  en: "The sides take turns, up to {most} calls in all."
  de: "Die Parteien wechseln sich ab, bis zu {most} Ansagen insgesamt."
kontra-unlimited:
  en: "The sides may go on doubling in turn, without limit."
  de: "So geht es abwechselnd weiter, ohne Grenze."

# Sheepshead and the home game

pick-title: {en: "Picking", de: "Aufnehmen"}
pick:
  en: "In turn each passes or picks. The first to pick takes the blind and is the **picker**. His side needs 61 points."
  de: "Der Reihe nach passt jeder oder nimmt auf. Wer zuerst aufnimmt, bekommt den Blinden und ist der **Picker**. Seine Partei braucht 61 Augen."
blitz:
  en: "Before he sees the blind, he may **blitz**: showing {QC} and {QS}, or {QH} and {QD}, doubles the hand once, on top of all else."
  de: "Bevor er den Blinden sieht, darf er **blitzen**: Zeigt er {QC:acc} und {QS:acc} oder {QH:acc} und {QD:acc}, verdoppelt das einmal, zusätzlich zu allem anderen."
bury:
  en: "He **buries** {count} cards: he puts them away face down."
  de: "Er **drückt** {count} Karten, legt sie also verdeckt weg."
bury-needs-trick:
  en: "Their points count for his side if it takes a trick."
  de: "Ihre Augen zählen für seine Partei, wenn sie einen Stich macht."
bury-counts:
  en: "Their points always count for his side."
  de: "Ihre Augen zählen immer für seine Partei."
leaster:
  en: "**If all pass: a leaster**, each for himself. Whoever has the fewest points wins {price} from each. The blind goes with the last trick."
  de: "**Passen alle: Leaster**, jeder für sich. Wer die wenigsten Augen hat, gewinnt {price} von jedem. Der Blinde gehört zum letzten Stich."
leaster-trick:
  en: "Only a player who took a trick can win."
  de: "Gewinnen kann nur, wer einen Stich gemacht hat."
leaster-no-trick:
  en: "A player without a trick can win too."
  de: "Auch wer keinen Stich hat, kann gewinnen."
leaster-tie:
  en: "If the best are tied, nobody pays."
  de: "Liegen die Besten gleichauf, zahlt niemand."
forced-pick:
  en: "**If all others pass**, the dealer **must pick**. There is no leaster."
  de: "**Passen alle anderen**, **muss** der Geber aufnehmen. Einen Leaster gibt es nicht."
doubler:
  en: "**If all pass: a doubler.** The next player deals, and the next played hand counts double. Each repeat queues one more doubled hand; those left lapse when the match ends."
  de: "**Passen alle**, gibt der Nächste, und das nächste Spiel zählt **doppelt**. Mit jeder Wiederholung kommt ein weiteres doppeltes Spiel dazu; am Ende der Partie verfallen die übrigen."

partner-title: {en: "The sides", de: "Die Parteien"}
no-partner:
  en: "The picker has **no partner**: he plays against the other {count}."
  de: "Der Picker hat **keinen Partner**: Er spielt gegen die {count} anderen."
call-ace:
  en: "The picker **calls** the {ace} of a fail suit that he holds without it; blind and bury count as his. Its holder is his secret partner."
  de: "Der Picker **ruft** {ace:the,acc} einer Fehlfarbe, von der er eine Karte hat, aber nicht {ace:the,acc}; Blinder und Gedrücktes zählen mit. Wer die gerufene Karte hat, ist sein geheimer Partner."
call-or-alone:
  en: "He may go **alone** instead."
  de: "Er darf stattdessen auch **allein** spielen."
must-call:
  en: "He may not go alone by choice."
  de: "Freiwillig allein spielen darf er nicht."
never-alone:
  en: "The picker may not go alone."
  de: "Allein spielen darf der Picker nicht."
hold-card:
  en: "He keeps a card of the called suit, the **hold card**: until the suit has been led, he may lead his last one, but not bury it, or discard it before the last trick."
  de: "Von der gerufenen Farbe behält er eine **Haltekarte**: Bis die Farbe angespielt wurde, darf er die letzte zwar ausspielen, aber nicht drücken und erst im letzten Stich abwerfen."
under:
  en: "With no such suit and at most two fail {ace:pl}, he calls a missing one **under**."
  de: "Hat er keine solche Farbe und höchstens zwei Fehl-{ace:pl}, ruft er **verdeckt** {ace:the,acc} einer Farbe, die ihm fehlt."
under-only-aces:
  en: "With no such suit and at most two fail {ace:pl}, he may call a missing one **under**, but only if he has no other fail cards; otherwise he goes alone."
  de: "Hat er keine solche Farbe und höchstens zwei Fehl-{ace:pl}, darf er **verdeckt** {ace:the,acc} einer fehlenden Farbe rufen, aber nur, wenn er keine weiteren Fehlkarten hat; sonst spielt er allein."
under-card:
  en: "He lays one kept card face down, and it counts only as the called suit. He plays it on that suit’s first lead (he may lead it) or in the last trick. It never wins; the trick’s winner alone sees it, and gets its points."
  de: "Dazu legt er eine Handkarte verdeckt ab, die nur als gerufene Farbe zählt. Er spielt sie bei deren erstem Anspiel (auch seinem eigenen) oder im letzten Stich. Sie gewinnt nie; nur wer den Stich macht, sieht sie und bekommt ihre Augen."
call-ten:
  en: "With all three fail {ace:pl} he **calls a ten**, a fail ten that he lacks; with all three tens too, he goes alone. He may not bury that suit’s {ace} or discard it before the last trick, and plays it on the suit’s first lead, his own included. There the ten beats it, and trumps beat both."
  de: "Mit allen drei Fehl-{ace:pl,dat} **ruft er eine Zehn**, die ihm fehlt und kein Trumpf ist; hat er auch alle drei Zehner, spielt er allein. {ace:the,acc} dieser Farbe darf er nicht drücken und erst im letzten Stich abwerfen. {ace:pron} fällt beim ersten Anspiel der Farbe, auch seinem eigenen. Dort ist die Zehn höher, und Trumpf sticht beide."
partner-duties:
  en: "**The partner** must play the called card on its suit’s first lead, may lead the suit only with it, and may not discard it before the last trick. All duties end once the suit has been led."
  de: "**Der Partner** muss die gerufene Karte beim ersten Anspiel ihrer Farbe zugeben, darf die Farbe nur mit ihr anspielen und sie erst im letzten Stich abwerfen. Alle Pflichten enden, sobald die Farbe angespielt wurde."
call-highest:
  en: "If he can call no {ace}, he chooses a fail suit that he holds and calls its **highest card that he lacks**; it keeps its rank. With no such suit he is alone."
  de: "Kann er k{ace:a,acc} rufen, wählt er eine Fehlfarbe, die er hat, und ruft ihre **höchste Karte, die ihm fehlt**; sie behält ihren Rang. Ohne eine solche Farbe spielt er allein."
jack:
  en: "Whoever holds {JD} is the picker’s **secret partner**, and has no duties."
  de: "Wer {JD:acc} hat, ist der **geheime Partner** des Pickers und hat keine Pflichten."
jack-alone:
  en: "A picker who has that card himself, even buried, is **alone** without saying so. He may also declare that he goes alone."
  de: "Hat der Picker diese Karte selbst, auch gedrückt, spielt er **allein**, ohne es zu sagen. Er darf ein Alleinspiel auch ansagen."
low-trump:
  en: "Whoever holds {card} is the picker’s **partner**. If the picker has it (blind and bury count), the first of these that he lacks takes its place:"
  de: "Wer {card:acc} hat, ist der **Partner** des Pickers. Hat der Picker die Karte selbst (Blinder und Gedrücktes zählen mit), gilt die erste von diesen, die ihm fehlt:"
low-trump-announced:
  en: "The card is announced†; who holds it is not."
  de: "Die Karte wird angesagt†; wer sie hat, bleibt geheim."
low-trump-duty:
  en: "The partner must play it on the **first trump lead**; if that lead is his, he leads it. He may not play it earlier†, unless it is his last card."
  de: "Der Partner muss sie beim **ersten Trumpfanspiel** zugeben; spielt er selbst zuerst Trumpf an, dann mit ihr. Früher darf er sie nicht spielen†, außer als letzte Karte."

crack-title: {en: "Cracking", de: "Kontra"}
crack:
  en: "Before the first lead, the opponents seated behind the picker are asked in turn, and one may **crack**: it doubles the hand."
  de: "Vor dem ersten Ausspiel werden die Gegner, die hinter dem Picker sitzen, der Reihe nach gefragt; einer darf mit **Kontra** verdoppeln."
recrack:
  en: "The picker, or else his partner, may **recrack** and double it again. Both show the caller’s side, and multiply with any other doubling."
  de: "Der Picker, sonst sein Partner, darf mit **Retour** erneut verdoppeln. Beides verrät die Partei und zählt zusätzlich zu jeder anderen Verdopplung."
recrack-alone:
  en: "The picker may **recrack** and double it again. Both multiply with any other doubling."
  de: "Der Picker darf mit **Retour** erneut verdoppeln. Beides zählt zusätzlich zu jeder anderen Verdopplung."
