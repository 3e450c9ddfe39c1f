# The glossary, by topic. Lessons and bookmarks link to the ids, so they never change.
#   name: the headword in each language     talk: what is said at the table
#   also: further words to be found by      family: bavarian or american; absent for both
#   en, de: the explanation, with the placeholders of docs/teachers/texts.md
version: 1
topics:
  cards:
    eichel:
      name: {en: Eichel (acorns), de: Eichel}
      also: [clubs, Kreuz]
      family: bavarian
      en: "The suit with the acorns; clubs in a French deck. Among the {ober:pl} and among the {unter:pl} it ranks first."
      de: "Die Farbe mit den Eicheln, im französischen Blatt Kreuz. Bei den {ober:pl,dat} und bei den {unter:pl,dat} steht sie an erster Stelle."
      cards: EA EZ EK
    gras:
      name: {en: Gras (leaves), de: Gras}
      talk: [Grün, Laub, Blau]
      also: [spades, Pik, green]
      family: bavarian
      en: "The suit with the green leaves; spades in a French deck. Among the {ober:pl} and among the {unter:pl} it ranks second."
      de: "Die Farbe mit den grünen Blättern, im französischen Blatt Pik. Bei den {ober:pl,dat} und bei den {unter:pl,dat} steht sie an zweiter Stelle."
      cards: GA GZ GK
    herz:
      name: {en: Herz (hearts), de: Herz}
      family: bavarian
      en: "The suit with the hearts, third among the {ober:pl} and among the {unter:pl}. It is trump in a Sauspiel, but a fail suit in Sheepshead."
      de: "Die Farbe mit den Herzen, bei den {ober:pl,dat} und bei den {unter:pl,dat} an dritter Stelle. Im Sauspiel ist sie Trumpf, im Sheepshead eine Fehlfarbe."
      cards: HA HZ HK
      see: [trump, fail]
    schellen:
      name: {en: Schellen (bells), de: Schellen}
      also: [diamonds, Karo]
      family: bavarian
      en: "The suit with the round bells; diamonds in a French deck. It ranks last among the {ober:pl} and among the {unter:pl}, and is the trump suit of Sheepshead."
      de: "Die Farbe mit den runden Glöckchen, im französischen Blatt Karo. Bei den {ober:pl,dat} und bei den {unter:pl,dat} steht sie an letzter Stelle; im Sheepshead ist sie Trumpf."
      cards: SA SZ SK
    sow:
      name: {en: Sow (ace), de: Sau (Ass)}
      family: bavarian
      en: "The Bavarian name for an ace. It is worth 11 points, more than any other card, and heads its side suit."
      de: "So heißt in Bayern das Ass. Die Sau zählt 11 Augen, mehr als jede andere Karte, und ist die höchste Karte jeder Farbe, die nicht Trumpf ist."
      cards: EA GA HA SA
      see: [called-sow]
    ten:
      name: {en: Ten, de: Zehn}
      also: [Zehner]
      en: "Worth 10 points, it ranks between the {ace} and the king. In a Bettel, as we play it, it drops to just above the nine."
      de: "Sie zählt 10 Augen und steht zwischen {ace} und König. Im Bettel rutscht sie in unserer Spielweise direkt über die Neun."
      cards: GA GZ GK
      see: [fat-cards, called-ten]
    king:
      name: {en: King, de: König}
      en: "Worth 4 points. Within its suit it ranks below the ten; in a Bettel, as we play it, it comes right after the {ace}."
      de: "Zählt 4 Augen. In seiner Farbe steht er unter der Zehn; im Bettel kommt er in unserer Spielweise gleich nach {ace:the,dat}."
      cards: GA GZ GK
      see: [card-points]
    ober:
      name: {en: Ober (queen), de: Ober (Dame)}
      en: "Worth 3 points. In a Sauspiel, a Solo and Sheepshead the four {ober:pl} are the highest trumps: {eichel}, {gras}, {herz}, {schellen}."
      de: "Zählt 3 Augen. Im Sauspiel, im Solo und im Sheepshead sind die vier {ober:pl} die höchsten Trümpfe: {eichel}, {gras}, {herz}, {schellen}."
      cards: EO GO HO SO
      see: [der-alte, geier]
    unter:
      name: {en: Unter (jack), de: Unter (Bube)}
      also: [Wenzel]
      en: "Worth 2 points. In a Sauspiel, a Solo and Sheepshead the four {unter:pl} are the trumps just below the {ober:pl}; in a Wenz they are the only trumps."
      de: "Zählt 2 Augen. Im Sauspiel, im Solo und im Sheepshead folgen die vier {unter:pl} als Trümpfe auf die {ober:pl}; im Wenz sind sie die einzigen Trümpfe."
      cards: EU GU HU SU
      see: [wenz]
    card-points:
      name: {en: Card points, de: Augen}
      also: [Punkte, eyes, "120", counters]
      en: "What the cards in your tricks are worth: {ace} 11, ten 10, king 4, {ober} 3, {unter} 2, all others 0. The deck holds 120."
      de: "So viel zählen die Karten in deinen Stichen: {ace} 11, Zehn 10, König 4, {ober} 3, {unter} 2, alle anderen 0. Im Spiel sind 120 Augen."
      cards: EA EZ EK EO EU
      see: [winning]
    trump:
      name: {en: Trump, de: Trumpf}
      family: bavarian
      en: "A card that beats every card of a side suit; all trumps form one suit, whatever sign they show. In a Sauspiel they are the {ober:pl}, the {unter:pl} and the other {herz:adj} cards."
      de: "Eine Karte, die jede Farbkarte sticht; alle Trümpfe bilden eine eigene Farbe, egal welches Zeichen sie tragen. Im Sauspiel sind es die {ober:pl}, die {unter:pl} und die übrigen {herz}-Karten."
      cards: EO GO HO SO EU GU HU SU HA HZ HK H9 H8 H7
      see: [follow-suit, sheepshead-trumps]
    side-suit:
      name: {en: Side suit, de: Farbe}
      also: [Fehlfarbe, Farbkarte, plain suit]
      family: bavarian
      en: "The cards of one suit that are not trumps. In a Sauspiel or Solo they rank {ace}, ten, king, nine, eight, seven."
      de: "Alle Karten mit demselben Zeichen, die kein Trumpf sind. Im Sauspiel und im Solo gilt die Folge {ace}, Zehn, König, Neun, Acht, Sieben."
      cards: EA EZ EK E9 E8 E7
      see: [trump, fail]
    long-deck:
      name: {en: Long deck, de: Langes Blatt}
      family: bavarian
      en: "The usual 32 cards, from the {ace:pl} down to the sevens. Each player gets eight, dealt four and four."
      de: "Die üblichen 32 Karten, bis hinunter zu den Siebenern. Jeder bekommt acht, in zwei Päckchen zu vier."
      see: [short-deck]
    short-deck:
      name: {en: Short deck, de: Kurzes Blatt}
      family: bavarian
      en: "A house rule: 24 cards, without sevens and eights, so six each. The points needed stay the same, but nobody can run away."
      de: "Eine Hausregel: 24 Karten, ohne Siebener und Achter, also sechs für jeden. Die Augengrenzen bleiben gleich, aber niemand kann davonlaufen."
      cards: EA EZ EK E9
      see: [long-deck, running-away]

  nicknames:
    der-alte:
      name: {en: Der Alte, de: Der Alte}
      also: [Eichel-Ober, queen of clubs, Kreuz-Dame]
      family: bavarian
      en: "“The old man”: {EO}, the highest trump of a Sauspiel or Solo."
      de: "{EO}, der höchste Trumpf im Sauspiel und im Solo."
      cards: EO
      see: [die-alte]
    der-blaue:
      name: {en: Der Blaue, de: Der Blaue}
      also: [Gras-Ober, queen of spades, Pik-Dame]
      family: bavarian
      en: "“The blue one”: {GO}, the second-highest trump of a Sauspiel or Solo."
      de: "{GO}, der zweithöchste Trumpf im Sauspiel und im Solo."
      cards: GO
      see: [die-blaue]
    der-rote:
      name: {en: Der Rote, de: Der Rote}
      talk: [Fuchs]
      also: [Herz-Ober, queen of hearts, Herz-Dame]
      family: bavarian
      en: "“The red one”: {HO}, the third-highest trump of a Sauspiel or Solo."
      de: "{HO}, der dritthöchste Trumpf im Sauspiel und im Solo."
      cards: HO
    der-runde:
      name: {en: Der Runde, de: Der Runde}
      also: [Schellen-Ober, queen of diamonds, Karo-Dame]
      family: bavarian
      en: "“The round one”: {SO}, the fourth-highest trump of a Sauspiel or Solo."
      de: "{SO}, der vierthöchste Trumpf im Sauspiel und im Solo."
      cards: SO
    die-alte:
      name: {en: Die Alte, de: Die Alte}
      talk: [Oide]
      also: [Eichel-Sau, Eichel sow, ace of clubs, Kreuz-Ass, mit der Alten]
      family: bavarian
      en: "“The old lady”: {EA}. “Mit der Alten” announces a Sauspiel that calls it."
      de: "{EA}. Wer „mit der Alten“ spielt, ruft diese Karte im Sauspiel."
      cards: EA
      see: [called-sow, der-alte]
    die-blaue:
      name: {en: Die Blaue, de: Die Blaue}
      also: [Gras-Sau, Gras sow, ace of spades, Pik-Ass, mit der Blauen]
      family: bavarian
      en: "“The blue one”: {GA}. “Mit der Blauen” announces a Sauspiel that calls it."
      de: "{GA}. Wer „mit der Blauen“ spielt, ruft diese Karte im Sauspiel."
      cards: GA
      see: [called-sow, der-blaue]
    die-kugel:
      name: {en: Die Kugel, de: Die Kugel}
      talk: [Pumpe, Bumbl]
      also: [Schellen-Sau, Schellen sow, ace of diamonds, Karo-Ass, mit der Kugel]
      family: bavarian
      en: "“The ball”: {SA}. “Mit der Kugel” announces a Sauspiel that calls it."
      de: "{SA}. Wer „mit der Kugel“ spielt, ruft diese Karte im Sauspiel."
      cards: SA
      see: [called-sow]
    fat-cards:
      name: {en: Fat cards, de: Volle}
      also: [pointers]
      talk: [Schmier]
      en: "The {ace:pl} and tens. These eight cards hold 84 of the 120 points."
      de: "Die {ace:pl} und die Zehner. In diesen acht Karten stecken 84 der 120 Augen."
      cards: EA EZ
      see: [smear]
    blanks:
      name: {en: Blanks, de: Spatzen}
      talk: [Luschen]
      also: [sparrows, Spatz, Nixer]
      en: "The nines, eights and sevens, which are worth no points."
      de: "Die Neuner, Achter und Siebener. Sie zählen keine Augen."
      cards: G9 G8 G7
      see: [shed]

  play:
    trick:
      name: {en: Trick, de: Stich}
      en: "One card from each player, clockwise. The highest trump takes it; without a trump, the highest card of the suit led."
      de: "Eine Karte von jedem Spieler, im Uhrzeigersinn. Den Stich macht der höchste Trumpf; liegt keiner, die höchste Karte der angespielten Farbe."
      see: [lead, follow-suit]
    lead:
      name: {en: Lead, de: Ausspielen}
      also: [anspielen, Ausspiel]
      en: "To play the first card of a trick. Forehand leads to the first trick, and the winner of each trick leads to the next."
      de: "Die erste Karte eines Stichs spielen. Zum ersten Stich spielt die Vorhand aus, danach immer, wer den letzten Stich gemacht hat."
      see: [forehand]
    follow-suit:
      name: {en: Follow suit, de: Zugeben}
      also: [bedienen, Farbzwang]
      en: "To play a card of the suit led, or a trump if a trump was led; you must if you can. A trump never belongs to the suit printed on it."
      de: "Eine Karte der angespielten Farbe spielen, auf Trumpf also Trumpf; wer kann, muss. Ein Trumpf gehört nie zu der Farbe, die auf ihm steht."
      see: [void, trump]
    trump-in:
      name: {en: Trump in, de: Stechen}
      also: [ruff, einstechen]
      en: "To play a trump when a side suit was led. You may only if you cannot follow suit, and nobody has to."
      de: "Einen Trumpf spielen, wenn eine Farbe angespielt ist. Das darf nur, wer nicht zugeben kann, und niemand muss es."
      see: [void, discard]
    overtake:
      name: {en: Overtake, de: Überstechen}
      also: [übernehmen, drübergehen, overtrump]
      en: "To play a card that beats the best one in the trick so far. Nobody has to, not even when trumps are led."
      de: "Eine Karte spielen, die höher ist als die bisher beste im Stich. Das muss niemand, auch nicht, wenn Trumpf angespielt ist."
    discard:
      name: {en: Discard, de: Abwerfen}
      also: [throw off, slough, sluff]
      en: "To play a card of another side suit when you cannot follow suit. It cannot take the trick, however high it is."
      de: "Eine Karte einer anderen Farbe spielen, wenn du nicht zugeben kannst und nicht stichst. Diese Karte macht den Stich nie, egal wie hoch sie ist."
      see: [smear, shed]
    dealer:
      name: {en: Dealer, de: Geber}
      also: [geben]
      en: "The player who shuffles and deals, and who speaks last. After each deal the job passes to the left."
      de: "Er mischt, teilt aus und spricht als Letzter. Danach gibt sein linker Nachbar."
      see: [forehand]
    forehand:
      name: {en: Forehand, de: Vorhand}
      also: [first seat, erste Hand, Ausspieler]
      en: "The player to the dealer’s left. He speaks first and leads to the first trick, whoever plays the game."
      de: "Der Spieler links vom Geber. Er spricht zuerst und spielt zum ersten Stich aus, egal wer das Spiel macht."
      see: [last-seat]
    last-seat:
      name: {en: Last seat, de: Hinterhand}
      also: [on the end, end seat]
      en: "The player who plays last to a trick. He has seen the other cards, so he can win it as cheaply as possible."
      de: "Wer im Stich als Letzter an der Reihe ist. Er kennt die anderen Karten und kann den Stich so billig wie möglich machen."
      see: [forehand]
    void:
      name: {en: Void, de: Frei}
      also: [short suit]
      en: "Holding no card of a suit; trumps that show its sign do not count. When it is led, you may trump or discard."
      de: "Keine Karte einer Farbe haben; Trümpfe mit ihrem Zeichen zählen dabei nicht. Wird sie angespielt, darfst du stechen oder abwerfen."
      see: [trump-in, singleton]
    singleton:
      name: {en: Singleton, de: Blank}
      also: [bare]
      en: "Your only card of a suit. Once it is gone, you are void."
      de: "Blank ist deine einzige Karte einer Farbe. Ist sie weg, bist du frei."
      see: [void, guarded-ten]
    last-trick:
      name: {en: Last trick, de: Letzter Stich}
      family: bavarian
      en: "At a real table only the trick just finished may be looked at again. Everything before it you must remember."
      de: "Am echten Tisch darf nur der eben gemachte Stich noch einmal angesehen werden. Alles davor musst du dir merken."
    smear:
      name: {en: Smear (schmear), de: Schmieren}
      also: [grease]
      en: "To put {ace:a} or a ten onto a trick that your own side is taking, so that the points are yours."
      de: "{ace:a,acc} oder eine Zehn in einen Stich geben, den die eigene Partei macht, damit die Augen euch gehören."
      cards: SA SZ
      see: [fat-cards]
    shed:
      name: {en: Shed a loser, de: Abspatzen}
      en: "To discard a card that would lose a trick later, best on a trick with few points. Often it leaves you void in that suit."
      de: "Eine Karte abwerfen, die später einen Stich kosten würde, am besten auf einen Stich mit wenigen Augen. Oft bist du danach in der Farbe frei."
      see: [blanks, void]
    draw-trumps:
      name: {en: Draw trumps, de: Trumpf ziehen}
      also: [pull trump, bleed, anziehen]
      en: "To lead trumps so that the other side must give up theirs. The declaring side does it to keep its {ace:pl} from being trumped."
      de: "Trumpf anspielen, damit die anderen ihre Trümpfe zugeben müssen. So schützt die Spielerpartei ihre {ace:pl} davor, gestochen zu werden."
    guarded-ten:
      name: {en: Guarded ten, de: Besetzte Zehn}
      also: [gedeckte Zehn]
      en: "A ten with a lower card of its suit beside it. When {ace:the} is led, you can give the low card and keep the ten."
      de: "Eine Zehn, neben der du noch eine kleinere Karte der Farbe hast. Wird {ace:the} angespielt, gibst du die kleine zu und behältst die Zehn."
      cards: GZ G7
      see: [singleton]
    boss:
      name: {en: Boss card, de: Höchste Karte}
      also: [master card]
      en: "The highest card of a suit that is still in play, or the highest trump still in play."
      de: "Die höchste Karte einer Farbe, die noch im Spiel ist, oder der höchste Trumpf, der noch im Spiel ist."
      see: [walk]
    walk:
      name: {en: Walk, de: Durchgehen}
      en: "A card that is no trump walks if it is led and takes the trick, because nobody trumps it."
      de: "Eine Karte, die kein Trumpf ist, geht durch, wenn sie ausgespielt wird und den Stich macht, weil niemand sticht."
      see: [trump-in, long-suit]
    long-suit:
      name: {en: Long suit, de: Lange Farbe}
      en: "A suit of which you hold many cards, trumps aside. The others then hold few, so it is likely to be trumped."
      de: "Eine Farbe, von der du viele Karten hast, Trümpfe nicht gerechnet. Die anderen haben dann wenige, also wird sie oft gestochen."
      see: [void, singleton]
    finesse:
      name: {en: Finesse, de: Schinden}
      en: "To keep {ace:a} back when its suit is led, in the hope of catching the ten with it later. The called card usually may not be kept back."
      de: "{ace:a,acc} zurückhalten, wenn die Farbe angespielt wird, um damit später die Zehn zu fangen. Mit der gerufenen Karte darfst du das in der Regel nicht."
      see: [guarded-ten]

  auction:
    auction:
      name: {en: Auction, de: Spielansage}
      also: [bidding, ansagen, reizen]
      family: bavarian
      en: "Each player says once “pass” or “I want to play”. Of several volunteers, the one with the higher game plays; at equal rank, the earlier seat."
      de: "Jeder sagt einmal „weiter“ oder „ich möchte spielen“. Wollen mehrere, spielt der mit dem höheren Spiel, bei gleichem Rang der weiter vorn sitzende."
      see: [volunteer, game-rank, hold]
    pass:
      name: {en: Pass, de: Weiter}
      talk: [weg]
      also: [passen]
      en: "“I do not want to play”, or in Sheepshead “I do not want the blind”. It binds: you cannot bid or pick later in this deal."
      de: "„Ich will nicht spielen“, im Sheepshead „ich nehme nicht auf“. Das bindet: Für dieses Spiel kannst du es dir nicht mehr anders überlegen."
      see: [throw-in, leaster]
    volunteer:
      name: {en: I want to play, de: Ich möchte spielen}
      talk: [I dad]
      also: [volunteer]
      family: bavarian
      en: "A binding offer to play, without naming the game. The first to say it promises at least a Sauspiel, the second at least the next game up, usually a Wenz, and so on."
      de: "Das bindende Angebot zu spielen, noch ohne das Spiel zu nennen. Der Erste verspricht damit mindestens ein Sauspiel, der Zweite mindestens das nächsthöhere Spiel, meist den Wenz, und so weiter."
      see: [auction, game-rank]
    hold:
      name: {en: I play myself, de: Ich spiele selbst}
      also: [hold, halten]
      family: bavarian
      en: "The earlier volunteer’s answer when a later one names a game: he will play at least that high himself. The later one must then raise or pass."
      de: "Die Antwort des früheren Spielers, wenn ein späterer ein Spiel nennt: Er spielt selbst mindestens so hoch. Der spätere muss dann erhöhen oder passen."
      see: [auction]
    game-rank:
      name: {en: Rank of the games, de: Rangfolge der Spiele}
      family: bavarian
      en: "From low to high: Sauspiel, Wenz, Solo, Wenz Tout, Solo Tout, Sie; suits never matter. Where they are played, Bettel, Farbgeier, Farbwenz and Geier stand between Sauspiel and Wenz."
      de: "Von unten nach oben: Sauspiel, Wenz, Solo, Wenz Tout, Solo Tout, Sie; die Farbe spielt keine Rolle. Wo es sie gibt, stehen Bettel, Farbgeier, Farbwenz und Geier zwischen Sauspiel und Wenz."
    declarer:
      name: {en: Declarer, de: Spielmacher}
      also: [Spielerpartei, declaring side]
      family: bavarian
      en: "The player who wins the auction and announces the game. With his partner, if he has one, he forms the declaring side."
      de: "Wer das Spiel bekommt und es ansagt. Mit seinem Partner, falls er einen hat, bildet er die Spielerpartei."
      see: [defender, winning]
    defender:
      name: {en: Defender, de: Gegenspieler}
      also: [Nichtspieler]
      family: bavarian
      en: "Anyone who is not on the declaring side. The defenders add up their points, and 60 are enough for them to win."
      de: "Jeder, der nicht zur Spielerpartei gehört. Die Gegenspieler zählen ihre Augen zusammen, und 60 reichen ihnen zum Sieg."
      see: [declarer, kontra]
    throw-in:
      name: {en: Throw in, de: Zusammenwerfen}
      family: bavarian
      en: "If all four pass, the cards are thrown in and the next player deals. It does not count as a game."
      de: "Passen alle vier, werden die Karten zusammengeworfen, und der Nächste gibt. Als Spiel zählt das nicht."
      see: [pot, ramsch]
    kontra:
      name: {en: Kontra, de: Kontra}
      talk: [Stoß, Spritze, Schuss]
      also: [double, Contra]
      family: bavarian
      en: "A defender’s call that doubles the value of the game, made before the second card of the first trick. The points needed to win stay the same."
      de: "Damit verdoppelt ein Gegenspieler den Spielwert, und zwar vor der zweiten Karte des ersten Stichs. Die Augengrenzen bleiben gleich."
      see: [retour, crack]
    retour:
      name: {en: Retour, de: Retour}
      talk: [Re]
      also: [redouble]
      family: bavarian
      en: "The answer to a Kontra, by the declarer or his partner, still before the second card. It doubles the value again."
      de: "Die Antwort des Spielmachers oder seines Partners auf ein Kontra, noch vor der zweiten Karte. Sie verdoppelt den Wert noch einmal."
      see: [kontra]
    doubling:
      name: {en: Doubling, de: Legen}
      talk: [Klopfen]
      also: [knock, doppeln, aufdoppeln, Leger]
      family: bavarian
      en: "A house rule: each player may double the value while he has seen only the first half of his cards. Several doubles multiply."
      de: "Eine Hausregel: Jeder darf den Spielwert verdoppeln, solange er nur die erste Hälfte seiner Karten kennt. Legen mehrere, wird jedes Mal verdoppelt."

  sauspiel:
    sauspiel:
      name: {en: Sauspiel, de: Sauspiel}
      also: [Rufspiel, partner game]
      family: bavarian
      en: "The everyday game, two against two: the declarer calls {ace:a}, and whoever holds it is his partner. The trumps are the {ober:pl}, the {unter:pl} and {herz}."
      de: "Das Normalspiel, zwei gegen zwei: Der Spielmacher ruft {ace:a,acc}, und wer die Karte hat, ist sein Partner. Trumpf sind die {ober:pl}, die {unter:pl} und {herz}."
      see: [calling, called-sow, trump]
    calling:
      name: {en: Calling a sow, de: Rufen}
      family: bavarian
      en: "The declarer names {EA}, {GA} or {SA}. He must lack that card, and hold a card of its suit that is no trump."
      de: "Der Spielmacher nennt {EA:acc}, {GA:acc} oder {SA:acc}. Diese Karte muss ihm fehlen, und er braucht eine Karte ihrer Farbe, die kein Trumpf ist."
      cards: EA GA SA
      see: [gesperrt, called-sow]
    called-sow:
      name: {en: Called sow, de: Rufsau}
      also: [Rufass]
      family: bavarian
      en: "The card that makes its holder the declarer’s partner. Until its suit has been led, he must play it when another player leads that suit, and may not discard it before the last trick."
      de: "Die Karte, die ihren Besitzer zum Partner des Spielmachers macht. Spielt ein anderer ihre Farbe zum ersten Mal an, muss er sie zugeben; bis die Farbe kommt, darf er sie nicht abwerfen, außer im letzten Stich."
      see: [running-away, seek, withholding]
    partner:
      name: {en: Partner, de: Partner}
      talk: [Mitspieler]
      en: "The holder of the called card, who wins or loses with the declarer or picker. At first only he knows it; in a Hochzeit the partner is the offerer, and all know it."
      de: "Wer die gerufene Karte hat, gewinnt oder verliert zusammen mit dem Spielmacher oder Picker. Anfangs weiß das nur er selbst; bei der Hochzeit ist der Anbieter Partner, und alle wissen es."
      see: [called-sow, called-ace]
    called-suit:
      name: {en: Called suit, de: Ruffarbe}
      en: "The suit of the called card; trumps that show its sign do not belong to it. Its first lead usually shows who the partner is."
      de: "Die Farbe der gerufenen Karte; Trümpfe mit ihrem Zeichen gehören nicht dazu. Wird sie zum ersten Mal angespielt, zeigt sich meist der Partner."
      see: [called-sow, called-ace]
    gesperrt:
      name: {en: Gesperrt (blocked), de: Gesperrt}
      family: bavarian
      en: "You can call no {ace}, because in each of {eichel}, {gras} and {schellen} you hold {ace:the} or nothing, trumps aside. Except in a Muss, you can only play a single game, or pass."
      de: "Du kannst nicht rufen, weil du in {eichel}, {gras} und {schellen} jeweils {ace:the,acc} selbst hast oder, von Trümpfen abgesehen, gar nichts. Außer im Muss-Spiel bleibt dir nur ein Alleinspiel oder „weiter“."
      cards: EO GO SU HA HK H8 EA E7
      see: [calling]
    seek:
      name: {en: Seek the sow, de: Suchen}
      family: bavarian
      en: "To lead the called suit, which forces out the called sow. Defenders do it to find the partner, and in the hope that one of them can trump."
      de: "Die gerufene Farbe anspielen, sodass die Rufsau fallen muss. Die Gegenspieler tun das, um den Partner zu finden, und hoffen, dass einer von ihnen stechen kann."
      see: [called-sow]
    running-away:
      name: {en: Running away, de: Davonlaufen}
      also: [run away]
      family: bavarian
      en: "While he holds four or more of the called suit, the called sow included, the partner may lead a lower one. That makes the sow an ordinary card, so the defenders can no longer force it out and trump it."
      de: "Solange der Partner samt Rufsau mindestens vier Karten der gerufenen Farbe hat, darf er eine kleinere ausspielen. Danach ist die Rufsau eine Karte wie jede andere, die Gegenspieler können sie also nicht mehr suchen und stechen."
      cards: GA GK G8 G7
      see: [called-sow, withholding]
    withholding:
      name: {en: Withholding the sow, de: Rufsau zurückhalten}
      family: bavarian
      en: "A house rule: with four or more of the called suit, the partner may keep the called sow back even when another player leads the suit. It is then an ordinary card."
      de: "Eine Hausregel: Mit mindestens vier Karten der gerufenen Farbe darf der Partner die Rufsau auch behalten, wenn ein anderer sucht. Danach ist sie eine Karte wie jede andere."
      see: [running-away]

  games:
    single-game:
      name: {en: Single game, de: Alleinspiel}
      also: [Einzelspiel]
      family: bavarian
      en: "One against three: every game but Sauspiel, Hochzeit and Ramsch. The declarer wins its value from each defender, or pays it to each."
      de: "Einer gegen drei: jedes Spiel außer Sauspiel, Hochzeit und Ramsch. Der Spielmacher bekommt den Spielwert von jedem Gegenspieler oder zahlt ihn an jeden."
      see: [solo, wenz]
    solo:
      name: {en: Solo, de: Solo}
      also: [Farbsolo]
      family: bavarian
      en: "A single game in which the trumps are the {ober:pl}, the {unter:pl} and a suit that the declarer names."
      de: "Ein Alleinspiel. Trumpf sind die {ober:pl}, die {unter:pl} und eine Farbe, die der Spielmacher wählt."
      see: [single-game, tout]
    wenz:
      name: {en: Wenz, de: Wenz}
      family: bavarian
      en: "A single game in which only the four {unter:pl} are trumps. The {ober:pl} join their suits, between king and nine."
      de: "Ein Alleinspiel, in dem nur die vier {unter:pl} Trumpf sind. Die {ober:pl} reihen sich in ihre Farben ein, zwischen König und Neun."
      cards: EU GU HU SU
      see: [farbwenz, geier]
    tout:
      name: {en: Tout, de: Tout}
      talk: [Du]
      family: bavarian
      en: "A single game in which the declarer announces that he will take every trick. Price and runners count double; Schneider and Schwarz are not paid."
      de: "Ein Alleinspiel, in dem der Spielmacher ansagt, alle Stiche zu machen. Grundpreis und Laufende zählen doppelt; Schneider und Schwarz entfallen."
      see: [sie]
    sie:
      name: {en: Sie, de: Sie}
      family: bavarian
      en: "A hand of all four {ober:pl} and all four {unter:pl}. It is shown before the auction and wins at once, at the usual tariff 520 from each player."
      de: "Alle vier {ober:pl} und alle vier {unter:pl} auf einer Hand. Er wird vor dem Ansagen aufgedeckt und gewinnt sofort, beim üblichen Tarif 520 von jedem."
      cards: EO GO HO SO EU GU HU SU
    farbwenz:
      name: {en: Farbwenz, de: Farbwenz}
      family: bavarian
      en: "A single game at some tables: the trumps are the four {unter:pl}, then a suit that the declarer names. The {ober:pl} rank within their suits, between king and nine."
      de: "Ein Alleinspiel an manchen Tischen: Trumpf sind die vier {unter:pl}, dann eine Farbe nach Wahl. Die {ober:pl} stehen in ihren Farben zwischen König und Neun."
      see: [wenz]
    geier:
      name: {en: Geier, de: Geier}
      family: bavarian
      en: "A single game at some tables, in which only the four {ober:pl} are trumps. The {unter:pl} join their suits, between king and nine."
      de: "Ein Alleinspiel an manchen Tischen, in dem nur die vier {ober:pl} Trumpf sind. Die {unter:pl} reihen sich in ihre Farben ein, zwischen König und Neun."
      cards: EO GO HO SO
      see: [farbgeier, wenz]
    farbgeier:
      name: {en: Farbgeier, de: Farbgeier}
      family: bavarian
      en: "A single game at some tables: the trumps are the four {ober:pl}, then a suit that the declarer names. The {unter:pl} rank within their suits, between king and nine."
      de: "Ein Alleinspiel an manchen Tischen: Trumpf sind die vier {ober:pl}, dann eine Farbe nach Wahl. Die {unter:pl} stehen in ihren Farben zwischen König und Neun."
      see: [geier]
    bettel:
      name: {en: Bettel, de: Bettel}
      family: bavarian
      en: "A single game at some tables, without trumps: the declarer must take no trick. In our way of playing it, the ten ranks between {unter:the} and the nine."
      de: "Ein Alleinspiel ohne Trumpf an manchen Tischen: Der Spielmacher darf keinen Stich machen. In unserer Spielweise steht die Zehn zwischen {unter:the,dat} und der Neun."
      cards: EA EK EO EU EZ E9 E8 E7
    ramsch:
      name: {en: Ramsch, de: Ramsch}
      family: bavarian
      en: "What some tables play when all pass: each for himself, with the trumps of a Sauspiel, and whoever has the most points pays. The details differ from table to table."
      de: "Das spielen manche Tische, wenn alle passen: jeder für sich, mit den Trümpfen des Sauspiels, und wer die meisten Augen hat, zahlt. Die Feinheiten sind an jedem Tisch anders."
      see: [jungfrau, durchmarsch, pot]
    jungfrau:
      name: {en: Jungfrau, de: Jungfrau}
      family: bavarian
      en: "A player who takes no trick in a Ramsch. In our way of playing, each one doubles what the loser pays."
      de: "Wer im Ramsch keinen Stich macht. In unserer Spielweise verdoppelt jede Jungfrau, was der Verlierer zahlt."
      see: [ramsch]
    durchmarsch:
      name: {en: Durchmarsch, de: Durchmarsch}
      family: bavarian
      en: "Taking every trick in a Ramsch. In our way of playing, that player wins instead of losing, and no Jungfrau counts."
      de: "Alle Stiche im Ramsch. In unserer Spielweise gewinnt dieser Spieler, statt zu verlieren, und Jungfrauen zählen nicht."
      see: [ramsch]
    hochzeit:
      name: {en: Hochzeit (marriage), de: Hochzeit}
      family: bavarian
      en: "An extra game, in which a player with exactly one trump offers it face down. Whoever takes it gives back a card that is not a trump, and the two play as open partners, with a Sauspiel’s trumps and price."
      de: "Ein Zusatzspiel: Wer genau einen Trumpf hat, bietet ihn verdeckt an. Wer ihn nimmt, gibt eine Farbkarte zurück, und die beiden spielen offen zusammen, mit den Trümpfen und zum Preis eines Sauspiels."
      see: [sauspiel, partner]
    schieber:
      name: {en: Schieber, de: Schieber}
      family: bavarian
      en: "A special round at some tables, in which cards are passed on before the play. It is not part of the rules taught here."
      de: "Eine Sonderrunde mancher Tische, in der vor dem Spiel Karten weitergeschoben werden. Zu den Regeln, die du hier lernst, gehört sie nicht."
    forced-game:
      name: {en: Forced game, de: Muss-Spiel}
      also: [Muss, Pflichtspiel]
      family: bavarian
      en: "A house rule: when all pass, the holder of {EO} must play. If he is gesperrt, he may call {ace:a} without holding its suit; with all three, a ten; with their tens too, a king."
      de: "Eine Hausregel: Passen alle, muss spielen, wer {EO:acc} hat. Ist er gesperrt, darf er {ace:a,acc} rufen, ohne die Farbe zu haben; hat er alle drei, eine Zehn; hat er auch deren Zehner, einen König."
      see: [throw-in]
    bettel-brett:
      name: {en: Bettel Brett, de: Bettel Brett}
      also: [ouvert]
      family: bavarian
      en: "A Bettel in which the declarer lays his cards face up. It is not part of the rules taught here."
      de: "Ein Bettel, bei dem der Spielmacher seine Karten offen hinlegt. Zu den Regeln, die du hier lernst, gehört er nicht."
      see: [bettel]

  scoring:
    winning:
      name: {en: Winning with 61, de: Gewonnen mit 61}
      also: [gewinnen, "60"]
      en: "In a game for points, the declarer’s or picker’s side needs 61 of the 120. At 60 each it has lost."
      de: "Im Spiel um Augen braucht die Partei des Spielmachers oder Pickers 61 von 120. Bei 60 zu 60 hat sie verloren."
      see: [card-points, schneider]
    schneider:
      name: {en: Schneider, de: Schneider}
      en: "A heavy loss, which costs more: the declaring side has 30 points or fewer, or the other side 29 or fewer. Some Schafkopf tables use 30 or 29 for both; in the home game only the opponents can be Schneider."
      de: "Eine hohe Niederlage, die mehr kostet: Die Spielerpartei hat höchstens 30 Augen oder die Gegenpartei höchstens 29. An manchen Schafkopftischen gilt für beide 30 oder 29; in der Familienrunde können nur die Gegner Schneider werden."
      see: [out-of-schneider, schwarz]
    out-of-schneider:
      name: {en: Out of Schneider, de: Schneiderfrei}
      also: [no schneider, make schneider]
      en: "Having enough points not to be Schneider: usually 31 for the declaring side, 30 for the other. It is the target that is left in a lost game."
      de: "Genug Augen, um nicht Schneider zu sein: üblicherweise 31 für die Spielerpartei, 30 für die Gegenpartei. Darum lohnt sich auch im verlorenen Spiel noch jeder Stich."
      see: [schneider]
    schwarz:
      name: {en: Schwarz, de: Schwarz}
      family: bavarian
      en: "A side took no trick, which is paid on top of Schneider. Even a trick worth nothing avoids it, except at tables that count points for it."
      de: "Eine Partei hat keinen Stich gemacht; das wird zusätzlich zum Schneider bezahlt. Auch ein Stich ohne Augen rettet, außer an Tischen, die dafür Augen verlangen."
      see: [schneider, no-tricker]
    runners:
      name: {en: Runners, de: Laufende}
      family: bavarian
      en: "The unbroken run of trumps from the top that one side was dealt between its members. From three on, in a Wenz or Geier usually from two, each is paid to whichever side wins."
      de: "Die höchsten Trümpfe in lückenloser Folge, die eine Partei zusammen bekommen hat. Ab drei, im Wenz und Geier meist ab zwei, wird jeder bezahlt, und zwar an die Partei, die gewinnt."
      cards: EO GO HO
      see: [with-and-without, tariff]
    with-and-without:
      name: {en: With and without, de: Mit und ohne}
      also: [with three, without three, mit drei, ohne drei]
      family: bavarian
      en: "“With three” says that the declaring side had three runners, “without three” that the defenders had them. The price is the same."
      de: "„Mit drei“ heißt, die Spielerpartei hatte drei Laufende; „ohne drei“, die Gegenspieler hatten sie. Der Preis ist derselbe."
      see: [runners]
    tariff:
      name: {en: Tariff, de: Tarif}
      also: [price, Preis, value, Spielwert, bonus]
      family: bavarian
      en: "A table’s three prices. Unless agreed otherwise, a Sauspiel costs 10 and a single game 50, plus 10 each for Schneider, Schwarz and every runner."
      de: "Die drei Preise eines Tisches. Ist nichts anderes ausgemacht, kostet ein Sauspiel 10 und ein Alleinspiel 50, dazu je 10 für Schneider, Schwarz und jeden Laufenden."
    pot:
      name: {en: Pot, de: Stock}
      family: bavarian
      en: "A house rule: when all pass, each pays the price of a Sauspiel into the pot. The next declaring side to win a Sauspiel shares it; one that loses a Sauspiel doubles it."
      de: "Eine Hausregel: Passen alle, zahlt jeder den Preis eines Sauspiels in den Stock. Die nächste Spielerpartei, die ein Sauspiel gewinnt, teilt ihn sich; verliert sie eines, verdoppelt sie ihn."
      see: [throw-in]
    bock:
      name: {en: Bock, de: Bock}
      also: [Bockrunde]
      family: bavarian
      en: "A house rule: the next four games count double. Here that follows when all pass; other tables have other reasons for it."
      de: "Eine Hausregel: Die nächsten vier Spiele zählen doppelt. Bei uns ist das so, wenn alle passen; andere Tische haben andere Anlässe dafür."
      see: [doubling]
    match:
      name: {en: Match, de: Partie}
      en: "Eight played games of Schafkopf, ten hands of Sheepshead, or two deals by each player in the home game. While the top is tied, one more follows."
      de: "Acht gespielte Spiele im Schafkopf, zehn im Sheepshead; in der Familienrunde gibt jeder zweimal. Solange die Spitze gleichauf liegt, folgt ein weiteres Spiel."

  sheepshead:
    sheepshead-trumps:
      name: {en: Trumps in Sheepshead, de: Trümpfe im Sheepshead}
      family: american
      en: "Always the same fourteen: the {ober:pl}, the {unter:pl}, then the other {schellen:adj} cards. They form one suit, and each of them beats every fail card."
      de: "Immer dieselben vierzehn: die {ober:pl}, die {unter:pl}, dann die übrigen {schellen}-Karten. Sie bilden eine eigene Farbe, und jeder von ihnen sticht jede Fehlkarte."
      cards: QC QS QH QD JC JS JH JD AD 10D KD 9D 8D 7D
      see: [fail, sixes]
    black-queens:
      name: {en: Black queens, de: Schwarze Damen}
      also: [Ma, the Ma, the Mas]
      family: american
      en: "{QC} and {QS}, the two highest trumps. At some tables they are “the Mas”."
      de: "{QC} und {QS}, die beiden höchsten Trümpfe. An manchen Tischen heißen sie „the Mas“."
      cards: QC QS
      see: [blitz]
    fail:
      name: {en: Fail, de: Fehl}
      also: [fail suit]
      family: american
      en: "Every card that is not a trump. The fail suits are {eichel}, {gras} and {herz}, each ranking {ace}, ten, king, nine, eight, seven."
      de: "Jede Karte, die kein Trumpf ist. Fehlfarben sind {eichel}, {gras} und {herz}, jeweils in der Folge {ace}, Zehn, König, Neun, Acht, Sieben."
      cards: AC 10C KC 9C 8C 7C
    blind:
      name: {en: Blind, de: Blinder}
      also: [kitty, widow, the blinds]
      family: american
      en: "The cards that are dealt face down to nobody: two, or four in Sheepshead for four. The picker takes them; in a leaster they go with the last trick."
      de: "Die Karten, die beim Geben verdeckt in die Mitte kommen: zwei, im Sheepshead zu viert vier. Der Picker nimmt sie auf; im Leaster bekommt sie, wer den letzten Stich macht."
      see: [pick, bury]
    pick:
      name: {en: Pick, de: Aufnehmen}
      also: [picking]
      family: american
      en: "To take the blind, and with it the job of winning 61 points. Each player in turn may pick or pass, until one picks."
      de: "Den Blinden nehmen und damit die Aufgabe, 61 Augen zu holen. Der Reihe nach darf jeder aufnehmen oder passen, bis einer aufnimmt."
      see: [picker]
    picker:
      name: {en: Picker, de: Picker}
      family: american
      en: "The player who took the blind. In five-handed Sheepshead he buries two cards and calls a partner or goes alone; with a partner he wins or loses twice as much as the partner."
      de: "Wer den Blinden aufgenommen hat. Im Sheepshead zu fünft drückt er zwei Karten und ruft einen Partner oder spielt allein; mit Partner gewinnt oder verliert er doppelt so viel wie dieser."
      see: [bury, called-ace, alone]
    granny-hand:
      name: {en: Granny hand, de: Omablatt}
      also: [grandma hand]
      family: american
      en: "A hand so strong that anybody’s grandmother would win with it."
      de: "Ein Blatt, so stark, dass jede Oma damit gewinnen würde."
      see: [alone]
    opponent:
      name: {en: Opponent, de: Gegner}
      family: american
      en: "Anyone who is neither the picker nor his partner. The opponents add up their points, and 60 are enough for them to win."
      de: "Jeder außer dem Picker und seinem Partner. Die Gegner zählen ihre Augen zusammen, und 60 reichen ihnen zum Sieg."
    bury:
      name: {en: Bury, de: Drücken}
      family: american
      en: "After taking the blind, the picker puts as many cards away face down, usually two. Their points count for his side if it takes a trick; in the home game, always."
      de: "Nach dem Aufnehmen legt der Picker ebenso viele Karten verdeckt weg, meist zwei. Ihre Augen zählen für seine Partei, wenn sie einen Stich macht; in der Familienrunde immer."
      see: [hold-card]
    called-ace:
      name: {en: Called ace, de: Gerufenes Ass}
      family: american
      en: "A fail {ace} that the picker lacks and names; its holder is his secret partner. Until the suit has been led, the partner must play it on that suit, may lead the suit only with it, and may not discard it before the last trick."
      de: "Der Picker nennt {ace:the,acc} einer Fehlfarbe; wer die Karte hat, ist sein geheimer Partner. Beim ersten Anspiel der Farbe muss er die Karte zugeben; vorher darf er die Farbe nur mit ihr anspielen und die Karte erst im letzten Stich abwerfen."
      cards: AC AS AH
      see: [hold-card, under, called-ten]
    hold-card:
      name: {en: Hold card, de: Haltekarte}
      family: american
      en: "The card of the called suit that the picker must keep until that suit is led. He may lead it, but not bury it, or discard it before the last trick."
      de: "Die Karte der gerufenen Farbe, die der Picker behalten muss, bis diese Farbe angespielt wird. Er darf sie ausspielen, aber nicht drücken und erst im letzten Stich abwerfen."
      see: [called-ace]
    under:
      name: {en: Under, de: Verdeckt rufen}
      also: [unknown ace, in the hole]
      family: american
      en: "A picker who has no fail suit without its {ace}, and at most two fail {ace:pl}, calls a missing one and lays any card face down. That card counts only as the called suit and never wins; its points go to the trick’s winner."
      de: "Hat der Picker keine Fehlfarbe ohne {ace:the,acc} und höchstens zwei Fehl-{ace:pl}, ruft er {ace:a,acc}, ohne die Farbe zu haben, und legt eine beliebige Karte verdeckt ab. Sie zählt nur als gerufene Farbe und gewinnt nie; ihre Augen bekommt, wer den Stich macht."
      see: [called-ace]
    called-ten:
      name: {en: Called ten, de: Gerufene Zehn}
      family: american
      en: "A picker with all three fail {ace:pl} calls a fail ten that he lacks. He must keep that suit’s {ace} and play it on the suit’s first lead, where the ten beats it."
      de: "Mit allen drei Fehl-{ace:pl,dat} ruft der Picker eine Fehl-Zehn, die er nicht hat. {ace:the,acc} dieser Farbe muss er behalten und spielen, wenn die Farbe zum ersten Mal kommt; in diesem Stich ist die Zehn höher."
      cards: 10S AS
      see: [called-ace]
    alone:
      name: {en: Going alone, de: Allein spielen}
      also: [loner, go alone]
      family: american
      en: "The picker plays without a partner, and settles with each opponent himself. In the home game he may not choose to."
      de: "Der Picker spielt ohne Partner und rechnet selbst mit jedem Gegner ab. In der Familienrunde darf er das nicht freiwillig."
    jack-partner:
      name: {en: Jack of diamonds partner, de: Karo-Bube als Partner}
      family: american
      en: "A house rule: nothing is called, and whoever holds {JD} is the secret partner, with no duties. A picker who has it himself, even buried, is alone."
      de: "Eine Hausregel: Es wird nicht gerufen; wer {JD:acc} hat, ist der geheime Partner, ganz ohne Pflichten. Hat der Picker die Karte selbst, auch gedrückt, spielt er allein."
      cards: JD
    leaster:
      name: {en: Leaster, de: Leaster}
      family: american
      en: "The game when nobody picks: each for himself, and the fewest points win 1 from each. Usually the winner must have taken a trick, and a tie for fewest pays nothing."
      de: "Das Spiel, wenn niemand aufnimmt: jeder für sich, und wer die wenigsten Augen hat, bekommt 1 von jedem. Meist braucht der Sieger einen Stich, und bei Gleichstand zahlt niemand."
      see: [doubler, blind]
    doubler:
      name: {en: Doubler, de: Doubler}
      family: american
      en: "A house rule in place of the leaster: when all pass, the next player deals, and the next played hand counts double."
      de: "Eine Hausregel statt des Leasters: Passen alle, gibt der Nächste, und das nächste gespielte Spiel zählt doppelt."
      see: [leaster]
    no-tricker:
      name: {en: No-tricker, de: Schwarz im Sheepshead}
      family: american
      en: "A hand of Sheepshead in which one side takes every trick; it counts triple. All 120 points only double it, if the others took an empty trick."
      de: "Eine Partei macht im Sheepshead alle Stiche; das zählt dreifach. Alle 120 Augen zählen nur doppelt, wenn die anderen einen leeren Stich haben."
      see: [schneider]
    bump:
      name: {en: Double on the bump, de: Verloren zählt doppelt}
      also: [bump, set, punish]
      family: american
      en: "A house rule: when the picker’s side loses, it pays double."
      de: "Eine Hausregel: Verliert die Partei des Pickers, zahlt sie das Doppelte."
    crack:
      name: {en: Crack, de: Kontra im Sheepshead}
      also: [cracking]
      family: american
      en: "A house rule: after the call, one of the opponents seated behind the picker may double the hand. It shows which side he is on."
      de: "Eine Hausregel: Nach dem Ruf darf einer der Gegner, die hinter dem Picker sitzen, verdoppeln. Damit verrät er seine Partei."
      see: [recrack]
    recrack:
      name: {en: Recrack, de: Retour im Sheepshead}
      family: american
      en: "The answer to a crack, by the picker or else his partner. It doubles the hand again."
      de: "Die Antwort des Pickers oder sonst seines Partners auf ein Kontra. Sie verdoppelt noch einmal."
      see: [crack]
    around-the-corner:
      name: {en: Crack around the corner, de: Kontra um die Ecke}
      family: american
      en: "At some tables a player who passed before the picker may crack too. It is not part of the rules taught here."
      de: "An manchen Tischen darf auch Kontra geben, wer vor dem Picker gepasst hat. Zu den Regeln, die du hier lernst, gehört das nicht."
      see: [crack, mauer]
    blitz:
      name: {en: Blitz, de: Blitz}
      family: american
      en: "At some tables the picker may double the hand before he sees the blind, by showing {QC} and {QS}, or {QH} and {QD}. You can switch it on under My table."
      de: "An manchen Tischen darf der Picker verdoppeln, bevor er den Blinden sieht: Dazu zeigt er {QC:acc} und {QS:acc} oder {QH:acc} und {QD:acc}. Unter „Mein Tisch“ kannst du das einschalten."
      see: [black-queens]
    forced-pick:
      name: {en: Forced pick, de: Aufnehmen müssen}
      also: [stick the dealer]
      family: american
      en: "At some tables the last player must pick when all others have passed, so there is no leaster. You can switch it on under My table."
      de: "An manchen Tischen muss der Letzte aufnehmen, wenn alle anderen gepasst haben; einen Leaster gibt es dann nicht. Unter „Mein Tisch“ kannst du das einschalten."
      see: [leaster, doubler]
    moster:
      name: {en: Moster, de: Moster}
      family: american
      en: "What some tables play in place of a leaster: whoever takes the most points pays everyone. It is not part of the rules taught here."
      de: "Manche Tische spielen ihn statt des Leasters: Wer die meisten Augen hat, zahlt an alle. Zu den Regeln, die du hier lernst, gehört er nicht."
      see: [leaster, ramsch]
    cutthroat:
      name: {en: Cutthroat, de: Ohne Partner}
      family: american
      en: "Sheepshead without a partner, as three or four players play it: the picker is always alone against the others."
      de: "Sheepshead ohne Partner, wie es zu dritt und zu viert gespielt wird: Der Picker spielt immer allein gegen die anderen."
      see: [alone, home-game]
    home-game:
      name: {en: Home game, de: Familienrunde}
      also: [Sheep Head, tokens, Spielmarken]
      family: american
      en: "One family’s “Sheep Head” for three, four or five players, played for tokens. It has Sheepshead’s trumps and blind, and a picker who loses pays double."
      de: "Das „Sheep Head“ einer Familie, zu dritt, viert oder fünft um Spielmarken. Trümpfe und Blinder sind wie im Sheepshead, und ein Picker, der verliert, zahlt doppelt."
      see: [sixes, seven-partner]
    sixes:
      name: {en: Sixes, de: Sechser}
      family: american
      en: "Extra cards of the home game, worth nothing: {6D} and {6S} for four players, all four sixes and {5D} for five. They rank below the sevens, the five last."
      de: "Zusatzkarten der Familienrunde, ohne Augen: zu viert {6D} und {6S}, zu fünft alle vier Sechser und {5D}. Sie stehen unter den Siebenern, die Fünf ganz unten."
      cards: 6D 5D 6C 6S 6H
      see: [home-game]
    seven-partner:
      name: {en: Seven of diamonds partner, de: Karo-Sieben als Partner}
      family: american
      en: "In the home game for four, the holder of {7D} is the partner; if the picker has it, the next trump up that he lacks decides. The card must be played on the first trump lead."
      de: "In der Familienrunde zu viert ist Partner, wer {7D:acc} hat; hat der Picker sie selbst, entscheidet der nächsthöhere Trumpf, der ihm fehlt. Die Karte muss beim ersten Trumpfanspiel fallen."
      cards: 7D
      see: [home-game]

  manners:
    mauer:
      name: {en: Mauer, de: Mauern}
      also: [mauerer, Maurer, mauering, sandbag]
      en: "To pass with a hand that is strong enough to play or to pick, and then use it against whoever does. No rule forbids it, but it is frowned upon."
      de: "Mit einem Blatt passen, das zum Spielen oder Aufnehmen reicht, und es dann gegen den einsetzen, der sich traut. Verboten ist das nicht, aber auch nicht gern gesehen."
      see: [pass, pick]
    renege:
      name: {en: Renege, de: Falsch zugeben}
      also: [revoke, reneging, misplay, verwerfen, verleugnen]
      en: "To play a card that the rules forbid, usually by not following suit although you can. The app refuses such a card; at a real table it usually loses you the deal."
      de: "Eine verbotene Karte spielen, meist indem du nicht zugibst, obwohl du kannst. Die App nimmt so eine Karte nicht an; am echten Tisch ist das Spiel dann meist verloren."
      see: [follow-suit]
    cut:
      name: {en: Cut, de: Abheben}
      also: [shuffle, mischen]
      en: "After the shuffle, the player to the dealer’s right lifts off part of the deck, and the rest goes on top."
      de: "Nach dem Mischen hebt der Spieler rechts vom Geber einen Teil der Karten ab, und der Rest kommt obenauf."
      see: [dealer]
    misdeal:
      name: {en: Misdeal, de: Vergeben}
      en: "A deal that went wrong, as when somebody has too many cards. Say so before the play begins; usually the same player deals again."
      de: "Beim Geben ist etwas schiefgegangen, zum Beispiel hat jemand zu viele Karten. Sag es vor dem Spiel; meist gibt derselbe noch einmal."
      see: [dealer]
    table-talk:
      name: {en: Table talk, de: Vorsagen}
      en: "Remarks or signs that give away your cards or your side during a deal. Only the game’s own bids and calls are allowed."
      de: "Bemerkungen oder Zeichen, die während des Spiels deine Karten oder deine Partei verraten. Erlaubt sind nur die Ansagen, die zum Spiel gehören."
      see: [kibitzer]
    kibitzer:
      name: {en: Kibitzer, de: Kiebitz}
      en: "Somebody who watches a game. He may look, but must say nothing about the cards."
      de: "Jemand, der beim Spiel zuschaut. Schauen darf er, aber über die Karten muss er schweigen."
      see: [table-talk]
    claim:
      name: {en: Lay down, de: Auflegen}
      also: [claim]
      en: "To show your cards because all the remaining tricks are yours. If you are not sure, play them out."
      de: "Die Karten zeigen, weil dir alle übrigen Stiche gehören. Bist du nicht sicher, spiel sie lieber aus."
      see: [boss]
    post-mortem:
      name: {en: Post-mortem, de: Nachtarocken}
      also: [nachkarten]
      en: "Talking over a finished deal, and who should have played what. In this app the review does it."
      de: "Nach dem Spiel bereden, wer was hätte spielen sollen. In dieser App macht das die Nachbesprechung."
    stand-in:
      name: {en: Stand-in, de: Ersatzspieler}
      family: bavarian
      en: "An onlooker who takes over a player’s cards while he is away from the table."
      de: "Ein Zuschauer, der die Karten übernimmt, solange ein Spieler kurz nicht am Tisch ist."
      see: [kibitzer]

  relatives:
    skat:
      name: {en: Skat, de: Skat}
      also: [Grand]
      en: "A game for three, with bidding by numbers, that has the same ancestor as Schafkopf. Its Grand is much like a Wenz, which takes its name from “Wenzel”, a word for the jack."
      de: "Ein Spiel zu dritt, bei dem mit Zahlen gereizt wird; es hat denselben Vorfahren wie Schafkopf. Sein Grand ähnelt dem Wenz, der nach dem „Wenzel“ heißt, dem Buben."
      cards: EU GU HU SU
      see: [wenz]
    doppelkopf:
      name: {en: Doppelkopf, de: Doppelkopf}
      en: "It also shares Schafkopf’s ancestor, and uses two decks of 24 cards. So {EO} is there twice, and its two holders are partners."
      de: "Es stammt vom selben Vorfahren ab wie Schafkopf und wird mit zweimal 24 Karten gespielt. {EO:acc} gibt es also doppelt, und die beiden Besitzer spielen zusammen."
      cards: EO EO
    euchre:
      name: {en: Euchre, de: Euchre}
      en: "A different game, not to be confused with Sheepshead. Four play in fixed pairs with 24 cards, two jacks are the top trumps, and tricks count, not card points."
      de: "Ein anderes Spiel, nicht mit Sheepshead zu verwechseln. Vier spielen in festen Paaren mit 24 Karten, zwei Buben sind die höchsten Trümpfe, und es zählen Stiche statt Augen."
