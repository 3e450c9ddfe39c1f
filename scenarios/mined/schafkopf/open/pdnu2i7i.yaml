version: 1
id: pdnu2i7i
game: schafkopf
kind: open
themes: [what-to-keep]
difficulty: easy
rating: 920
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - SK SO G9 HA EU H8 S9 EK
  - HZ E7 SA G7 GU GZ EO GA
  - S8 SU H9 EZ E8 GO SZ H7
  - EA G8 GK E9 S7 HO HU HK
  declarer: 2
  play: EK E7 EZ EA HO H8 EO H7 SA S8 S7 SK GA H9 GK G9 GO
  target: 61
  nudge:
    en: >-
      The trick is Xaver’s anyway. Which of Sepp’s trumps could you still beat later?
    de: >-
      Der Stich gehört ohnehin Xaver. Über welchen von Sepps Trümpfen kämst du später noch?
  proof:
    lines:
    - HU EU HZ SZ G8 S9 GU G7 E8 HK HA SO GZ SU E9
    - HK EU HZ SZ HU S9 GU GZ SU G8 SO HA G7 E8 E9
    - HK EU HZ SZ E9 S9 G7 E8 G8 HA GZ SO GU SU HU
    - HK EU HZ SZ G8 S9 G7 E8 E9 HA GZ SO GU SU HU
idea:
  en: >-
    Give Xaver {HK} and keep {HU}, which beats Sepp’s {HA:bare}. Xaver can lead {SZ} next. If Resi lets
    it through, you have enough. If she trumps with {GU}, your {HU:bare} or Xaver’s {SU:bare} can still
    catch {HA}.


    If you play {HU} now, Resi can trump {SZ}. Your {HK:bare} beats none of Sepp’s trumps, and he can
    take the last two tricks.
  de: >-
    Gib Xaver {HK:acc} und behalte {HU:acc}, denn {HU:pron} steht über Sepps {HA:bare}. Xaver kann dann
    {SZ:acc} ausspielen. Lässt Resi {SZ:pron,acc} durch, reicht es euch. Sticht sie mit {GU:dat}, könnt
    ihr mit {HU:dat} oder Xavers {SU:bare} noch {HA:acc} fangen.


    Spielst du {HU:acc} jetzt, kann Resi {SZ:acc} stechen. Mit {HK:dat} kommst du über keinen von Sepps
    Trümpfen, und er kann die letzten zwei Stiche machen.
