# What a learner may set out to learn, in the order of the home page.
#   table: the preset that it leads to     exam: whether the final exam ends it
#   lessons, then all lessons of the tracks: its steps. An id that is not loaded is passed over.
#   placement: the track whose quiz may shorten it
version: 1
id: routes
routes:
  - id: friday
    title: {en: "Playing on Friday", de: "Am Freitag mitspielen"}
    summary:
      en: "Invited to a table? Just what you need to join in."
      de: "Zur Runde eingeladen? Genau das, was du zum Mitspielen brauchst."
    cover: GA EO HZ
    table: schafkopf
    lessons: [cards-and-points, trump-order, following-suit, calling-a-sow, running-away,
              winning-and-schneider, counting-runners, the-auction, wenz, solo]
    placement: schafkopf
    exam: true
  - id: from-scratch
    title: {en: "Schafkopf from scratch", de: "Schafkopf von Anfang an"}
    summary:
      en: "All the rules, from the first card to settling up."
      de: "Alle Regeln, von der ersten Karte bis zum Abrechnen."
    cover: E7 HK SA
    table: schafkopf
    tracks: [schafkopf]
    placement: schafkopf
    exam: true
  - id: get-better
    title: {en: "Get better", de: "Besser spielen"}
    summary:
      en: "You know the rules. Now judge a hand, lead well and count."
      de: "Die Regeln kennst du. Jetzt: Blätter einschätzen, klug ausspielen, mitzählen."
    cover: HO GO EO
    table: schafkopf
    tracks: [tactics]
    exam: true
  - id: house-rules
    title: {en: "House rules", de: "Hausregeln"}
    summary:
      en: "Geier, Bettel, Ramsch: what other tables play."
      de: "Geier, Bettel, Ramsch: was an anderen Tischen gespielt wird."
    cover: S7 GU SO
    table: schafkopf
    tracks: [house]
    placement: house
    exam: true
  - id: sheepshead
    title: {en: "Sheepshead", de: "Sheepshead"}
    summary:
      en: "Wisconsin’s game for five, from the first card on."
      de: "Das Spiel aus Wisconsin für fünf, von der ersten Karte an."
    cover: JD AD QC
    table: sheepshead
    tracks: [sheepshead]
    placement: sheepshead
  - id: home-game
    title: {en: "The home game", de: "Die Familienrunde"}
    summary:
      en: "A family’s “Sheep Head” for three to five, played for tokens."
      de: "Das „Sheep Head“ einer Familie für drei bis fünf, um Spielmarken."
    cover: 6S 7D QH
    table: home-4
    lessons: [sheepshead-cards, pick-and-bury, calling-an-ace]
    tracks: [home]
  - id: knows-schafkopf
    title: {en: "I know Schafkopf", de: "Ich kann Schafkopf"}
    summary:
      en: "Over to Sheepshead: only what is different."
      de: "Weiter zu Sheepshead: nur das, was anders ist."
    cover: QS AC JC
    table: sheepshead
    lessons: [from-schafkopf, under-and-ten, sheepshead-scoring, leasters-and-doublers,
              sheepshead-picking]
  - id: knows-sheepshead
    title: {en: "I know Sheepshead", de: "Ich kann Sheepshead"}
    summary:
      en: "Over to Schafkopf: only what is different."
      de: "Weiter zu Schafkopf: nur das, was anders ist."
    cover: EU HA GO
    table: schafkopf
    lessons: [from-sheepshead, counting-runners, the-auction, wenz, solo]
    exam: true
