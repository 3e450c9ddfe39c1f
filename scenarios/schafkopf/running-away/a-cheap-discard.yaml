version: 1
id: a-cheap-discard
game: schafkopf
kind: rule
themes: [running-away]
difficulty: medium
title:
  en: "A cheap discard"
  de: "Billig abgespatzt"
story:
  en: >-
    You were dealt four cards of the called suit. You threw a worthless seven on the first trick,
    won the second, and are on lead at last.
  de: >-
    Du hast vier Karten der gerufenen Farbe bekommen. Im ersten Stich hast du eine wertlose Sieben
    abgeworfen, den zweiten gemacht, und jetzt spielst du endlich aus.
question:
  ask: legal-cards
  contract: sauspiel-G
  hands:
    - GO SO EU HZ H9 EA GZ SA
    - HO GU SU HK E9 E7 G8 S8
    - HA H7 EZ EK E8 SZ S9 S7
    - EO HU H8 GA GK G9 G7 SK
  declarer: 0
  play: >-
    EA E7 E8 G7
    H9 SU H7 EO
  traps: [run-away-with-fewer]
  nudge:
    en: "When are the cards counted: at the deal, or at the lead?"
    de: "Wann wird gezählt: beim Geben oder beim Ausspielen?"
idea:
  en: >-
    You need four cards of the suit at the moment you lead. Since {G7} went, you have three, so
    {GK} and {G9} are barred. That seven counted no points, but it was your ticket to run away.
  de: >-
    Die vier Karten brauchst du in dem Augenblick, in dem du ausspielst. Ohne {G7:acc} hast du nur
    noch drei, also sind {GK} und {G9} verboten. Die Sieben zählte keine Augen, aber sie war deine
    Fahrkarte zum Davonlaufen.
