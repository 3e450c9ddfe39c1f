version: 1
id: a-ten-on-duty
game: schafkopf
kind: rule
themes: [muss-and-bock]
difficulty: medium
title:
  en: "A ten on duty"
  de: "Eine Zehn im Dienst"
story:
  en: >-
    In a Muss, {SZ} was called, and you hold it. Now {SA} is on the table, and you would like to
    save your ten for a trick of its own.
  de: >-
    Im Muss-Spiel wurde {SZ} gerufen, und du hast sie. Jetzt liegt {SA} auf dem Tisch, und du
    würdest deine Zehn gern für einen eigenen Stich aufheben.
question:
  ask: legal-cards
  options: {all_pass: muss}
  contract: muss-SZ
  hands:
    - HO EU H7 EZ E8 G9 SK S7
    - EO SU HK EA E7 GA GK SA
    - GO HU HZ E9 G8 G7 SZ S8
    - SO GU HA H9 H8 EK GZ S9
  declarer: 1
  play: S7 SA
  traps: [sow-may-hide]
idea:
  en: >-
    A called ten has the duties of a called {ace}: on the first lead of its suit it must fall. It
    does not beat {SA}, but that is your partner’s card.
  de: >-
    Eine gerufene Zehn hat dieselben Pflichten wie jede gerufene Karte: Wird ihre Farbe zum ersten Mal angespielt,
    muss sie fallen. {SA} bleibt höher, kommt aber von deinem Partner.
