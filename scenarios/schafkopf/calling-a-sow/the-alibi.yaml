version: 1
id: the-alibi
game: schafkopf
kind: deduce
themes: [calling-a-sow]
difficulty: hard
title:
  en: "The alibi"
  de: "Das Alibi"
story:
  en: >-
    Sepp said Kontra, you said Retour, and he took the first trick. Now he leads a low card of
    your called suit, and Resi trumps.
  de: >-
    Sepp hat Kontra gesagt, du Retour, und der erste Stich ging an ihn. Jetzt spielt er die
    gerufene Farbe klein an, und Resi sticht.
question:
  ask: partner
  contract: sauspiel-E
  hands:
    - HO SO HU HZ E8 GA GK SA
    - SU HK H8 GZ G7 SZ SK S9
    - H7 EA EZ EK E9 G8 S8 S7
    - EO GO EU GU HA H9 E7 G9
  declarer: 3
  kontras: [0, 3]
  play: >-
    GA G7 G8 G9
    E8 HK
  seat: 3
  traps: [seeker-is-the-partner, only-the-sow-shows-the-partner]
  nudge:
    en: "A low lead might be your partner running away. Does Sepp have an alibi?"
    de: "Eine kleine Karte könnte auch vom Partner kommen, der davonläuft. Hat Sepp ein Alibi?"
idea:
  en: >-
    You hold just one {eichel:adj} card, so the lead alone could be your partner running away. But
    Sepp said Kontra, which the holder of {EA} may not. Resi trumped, so she has no {eichel:adj}
    card. Only Xaver is left.
  de: >-
    Du hast nur eine {eichel}-Karte, also könnte hier durchaus dein Partner davonlaufen. Aber Sepp
    hat Kontra gesagt, und das darf nicht, wer {EA:acc} hat. Resi hat gestochen, sie hat kein
    {eichel}. Es bleibt nur Xaver.
