# The games that a hand could play. The figures assume that the learner gets the game.

game:
  en: "{game}: wins {win:percent}, pays {payout:signed} on average"
  de: "{game}: {win:percent} Siege, im Schnitt {payout:signed}"
advised:
  en: "★ {game}: wins {win:percent}, pays {payout:signed} on average"
  de: "★ {game}: {win:percent} Siege, im Schnitt {payout:signed}"
rest-hopeless:
  en: "Any other game would be lost at least three times in four."
  de: "Jedes andere Spiel ginge mindestens in drei von vier Fällen verloren."
rest:
  en: "Any other game does worse than these."
  de: "Jedes andere Spiel schneidet schlechter ab als diese."
