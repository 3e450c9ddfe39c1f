version: 1
id: ask-the-table
track: house
title: {en: "Ask the table", de: "Frag die Runde"}
summary: {en: "Five questions to ask before you sit down with strangers.", de: "Fünf Fragen, bevor du dich zu Fremden an den Tisch setzt."}
cover: GA SU EZ
teaches: [tariff, schneider_at, schwarz, wenz_runners, withhold_sow]
cells:
  - id: tariff
    title: {en: "1. What do you play for?", de: "1. Um wie viel geht es?"}
    say: {en: "A [tariff](term:tariff) is three prices: the Sauspiel, the single game, and the bonus for Schneider, Schwarz and each runner. This table says “10, 20, 5”.", de: "Ein [Tarif](term:tariff) besteht aus drei Preisen: Sauspiel, Alleinspiel und dem Zuschlag für Schneider, Schwarz und jeden Laufenden. Hier heißt es „10, 20, 5“."}
    ask: price
    options: {tariff: {partner: 10, single: 20, bonus: 5}}
    contract: solo-G
    hand: EO GO HO GU GA GZ G7 SA
    points: 96
    traps: usual-prices-everywhere
  - id: thirty-is-schneider
    title: {en: "2. When are you out of Schneider?", de: "2. Ab wann ist man aus dem Schneider?"}
    say: {en: "You learned 31 for the declaring side and 30 for the defenders. This table says: “With 30 you are [Schneider](term:schneider), whoever you are.”", de: "Gelernt hast du 31 für die Spielerpartei und 30 für die Gegenspieler. Hier heißt es: „Mit 30 ist jeder [Schneider](term:schneider).“"}
    ask: result
    options: {schneider_at: 30}
    points: 90
    traps: usual-schneider-everywhere
  - id: thirty-is-free
    title: {en: "The pub next door", de: "Im Wirtshaus nebenan"}
    say: {en: "Here they say the opposite: “30 gets anyone out.”", de: "Dort sagt man das Gegenteil: „Mit 30 ist jeder aus dem Schneider.“"}
    ask: result
    options: {schneider_at: 29}
    cards: GA GK G9 G7 HZ SO EU H8
    traps: usual-schneider-everywhere
  - id: schwarz
    title: {en: "3. Does an empty trick count?", de: "3. Zählt ein Stich ohne Augen?"}
    say: {en: "At this table a side is [Schwarz](term:schwarz) if it has no points.", de: "An diesem Tisch ist [schwarz](term:schwarz), wer kein Auge hat."}
    ask: result
    options: {schwarz: no-points}
    side: defenders
    cards: E9 E8 E7 S7
    traps: empty-trick-always-saves
  - id: wenz-runners
    title: {en: "4. Runners in a Wenz?", de: "4. Laufende im Wenz?"}
    say: {en: "Some tables count [runners](term:runners) from three in every game, even in a Wenz or Geier.", de: "Manche Runden zählen [Laufende](term:runners) immer erst ab drei, auch im Wenz und im Geier."}
    ask: runners
    options: {wenz_runners: 3}
    contract: wenz
    hand: EU GU SU HA HZ HO EA G8
    traps: two-runners-are-paid
  - id: withholding
    title: {en: "5. Must the called {ace} always fall?", de: "5. Muss die Rufsau immer fallen?"}
    say: {en: "Some allow [withholding](term:withholding): with four or more of the called suit, you may keep {GA} back even when another player leads it. After that it has no duties.", de: "Manche erlauben das [Zurückhalten](term:withholding): Mit mindestens vier Karten der Ruffarbe darfst du {GA:acc} auch behalten, wenn ein anderer sucht. Danach hat die Rufsau keine Pflichten mehr."}
    ask: legal-cards
    options: &withhold {withhold_sow: true}
    contract: sauspiel-G
    trick: G7 H8
    hand: HO GU E7 GA GZ GK G9 S9
    traps: sow-always-falls
    nudge: {en: "Count your {gras:adj} cards. At this table, four of them set the usual duty aside.", de: "Zähl deine {gras}-Karten. An diesem Tisch heben vier davon die übliche Pflicht auf."}
    then: {en: "The trick has been trumped, so that saves you eleven points.", de: "Der Stich ist schon gestochen, das spart dir also elf Augen."}
  - id: who-has-it
    title: {en: "What that hides", de: "Was das verschleiert"}
    say: {en: "The called suit was led, and {GA} did not fall. By the usual rules, that would prove that the leader ran away. But here?", de: "Die Ruffarbe wurde angespielt, und {GA} ist nicht gefallen. Nach den üblichen Regeln wäre der Ausspieler davongelaufen. Aber hier?"}
    ask: partner
    options: *withhold
    contract: sauspiel-G
    hands: [SU H7 EZ E9 E8 G7 SZ S9, SO HU H8 EK SA SK S8 S7, EO GO EU HA HK H9 G8 EA, HO GU HZ E7 GA GZ GK G9]
    declarer: 2
    seat: 1
    play: G7 H8 G8 G9
    nudge: {en: "Three {gras:adj} cards are still out. Who could have started with four?", de: "Drei {gras}-Karten fehlen noch. Wer könnte am Anfang vier gehabt haben?"}
  - id: all-at-once
    title: {en: "All at once", de: "Alles auf einmal"}
    say: {en: "This pub has several house rules at once. They are listed above the cards.", de: "In diesem Wirtshaus gelten gleich mehrere Hausregeln. Sie stehen über den Karten."}
    ask: price
    rules: wirtshaus
    contract: wenz
    hand: EU GU SU EA EZ EK SA S7
    points: 120
    tricks: 7
    traps: [empty-trick-always-saves, two-runners-are-paid]
    then: {en: "Enter your own table’s answers under “My table”. Games and drills then follow them.", de: "Trag die Antworten deiner Runde unter „Mein Tisch“ ein. Spiele und Übungen richten sich dann danach."}
  - id: practise
    drill: price
    rules: wirtshaus
    contracts: [sauspiel-E, solo-G, wenz]
    exposes: [usual-prices-everywhere, usual-schneider-everywhere, empty-trick-always-saves]
  - id: practise-withholding
    title: {en: "Keep it back, or not?", de: "Zurückhalten oder nicht?"}
    drill: legal-cards
    options: *withhold
    contracts: [sauspiel-E, sauspiel-S]
    exposes: [sow-always-falls, sow-may-hide]
    rounds: 2
