# Parts that several entries of reason.yaml share; the reason adds the full stop. First, a hand

some-trumps:
  en: "{count} trumps, headed by {best}"
  de: "{count} Trümpfe mit {best:dat} an der Spitze"
strong-trumps:
  en: "{count} trumps ({tops} of them {rank:pl}), headed by {best}"
  de: "{count} Trümpfe (davon {tops} {rank:pl}) mit {best:dat} an der Spitze"
one-trump:
  en: "one trump ({best})"
  de: "einen Trumpf ({best:acc})"
no-trump:
  en: "no trump"
  de: "keinen Trumpf"
you-have:
  en: "You have {trumps}"
  de: "Du hast {trumps}"
you-have-aces:
  en: "You have {trumps}, and also {aces}"
  de: "Du hast {trumps}, dazu {aces:acc}"
you-have-voids:
  en: "{cards}. With no {suits:or}, you can trump there at once"
  de: "{cards}. In {suits} bist du frei und kannst sofort stechen"
bettel-hand:
  en: "Your suits are low enough to stay under most leads"
  de: "Deine Farben sind so niedrig, dass du meist darunter bleiben kannst"
tout-hand:
  en: "{hand}. Hardly a trick can escape you"
  de: "{hand}. Dir kann kaum ein Stich entgehen"
no-tout:
  en: "With these cards a trick could well escape you"
  de: "Mit diesen Karten kann dir leicht ein Stich entgehen"
no-single-game:
  en: "Your cards are too weak to play alone for points, and too high for a Bettel"
  de: "Für ein Alleinspiel um Augen sind deine Karten zu schwach, für einen Bettel zu hoch"
weak-trumps:
  en: "Even in {game:a} you would have {trumps}: not enough against three"
  de: "Selbst in {game:a,dat} hättest du {trumps}: zu wenig gegen drei"
weak-single-game:
  en: "Your best try, {game:a}, is too risky: you would have {trumps}, and {losers} side {losers:card|cards} that can be beaten"
  de: "Am ehesten ginge {game:a}, doch das ist zu riskant: Du hättest {trumps}, dazu {losers} {losers:Farbkarte|Farbkarten}, über {losers:der|denen} noch eine höhere steht"
far-too-weak:
  en: "Whatever you made trumps, you would have far too few high cards to play one against three"
  de: "Egal, was Trumpf wäre: Allein gegen drei hast du viel zu wenige hohe Karten"
no-single-games-here:
  en: "Single games are left aside for now"
  de: "Alleinspiele lassen wir vorerst weg"
bury-points:
  en: "That puts {points} points aside for your side"
  de: "Damit legst du {points} Augen für deine Partei beiseite"
bury-no-points:
  en: "You have no points that you can spare"
  de: "Augen kannst du keine entbehren"

# Whose trick it is

partner-holds:
  en: "{who} is your partner and holds the trick"
  de: "{who} spielt mit dir und hat den Stich"
friend-holds:
  en: "{who} is on your side and holds the trick"
  de: "{who} gehört zu deiner Partei und hat den Stich"
holder-led-trump:
  en: "{who} holds the trick and has led trump, so is probably your partner"
  de: "{who} hat den Stich und hat Trumpf angespielt, spielt also wohl mit dir"
holder-smeared:
  en: "{who} holds the trick and gave you points before, so is probably your partner"
  de: "{who} hat den Stich und hat dir schon Augen gegeben, spielt also wohl mit dir"
holder-led-side-suit:
  en: "{who} holds the trick and has led a side suit, so is probably on your side"
  de: "{who} hat den Stich und hat Farbe angespielt, gehört also wohl zu dir"
  american:
    en: "{who} holds the trick and has led a fail suit, so is probably on your side"
    de: "{who} hat den Stich und hat Farbe angespielt, gehört also wohl zu dir"
holder-probably-friend:
  en: "{who} holds the trick and is more likely with you than against you"
  de: "{who} hat den Stich und spielt eher mit dir als gegen dich"

# How safe it is

nobody-behind:
  en: "Nobody plays after you"
  de: "Nach dir kommt niemand mehr"
no-higher-trump:
  en: "Nobody else has a higher trump"
  de: "Niemand sonst hat einen höheren Trumpf"
top-trump:
  en: "{best} is the highest trump left"
  de: "{best} ist der höchste Trumpf, der noch im Spiel ist"
only-friends-behind:
  en: "Only your own side plays after you"
  de: "Nach dir kommt nur noch deine Partei"
cannot-be-beaten:
  en: "{who} cannot beat {best}"
  de: "{who} {who:kommt|kommst|kommen|kommt} nicht über {best:acc}"
probably-ours:
  en: "The odds favour your side"
  de: "Die Chancen stehen gut für deine Partei"
may-be-beaten:
  en: "{who:or} may still beat {best}"
  de: "{who:or} könnte noch über {best:acc} kommen"

# What it is worth

at-stake:
  en: "At least {points} points are at stake"
  de: "Es geht um mindestens {points} Augen"
no-points-yet:
  en: "No points are showing, but the winner leads next"
  de: "Augen sind keine zu sehen, aber wer den Stich macht, spielt aus"
brings:
  en: "That brings home {points} points"
  de: "Das bringt {points} Augen"
brings-at-least:
  en: "That brings home at least {points} points"
  de: "Das bringt mindestens {points} Augen"
points-so-far:
  en: "This trick shows {points} points so far"
  de: "In diesem Stich sind bisher {points} Augen zu sehen"
nothing-so-far:
  en: "This trick shows no points so far"
  de: "In diesem Stich sind bisher keine Augen zu sehen"
reaches-win:
  en: "The trick takes your side to at least {total} points: enough to win"
  de: "Mit dem Stich hat deine Partei mindestens {total} Augen: Das reicht zum Sieg"
escapes-schneider:
  en: "The trick takes your side to at least {total} points: out of Schneider"
  de: "Mit dem Stich hat deine Partei mindestens {total} Augen und ist aus dem Schneider"
reaches-schneider:
  en: "The trick takes your side to at least {total} points: the others are Schneider"
  de: "Mit dem Stich hat deine Partei mindestens {total} Augen: Die anderen sind Schneider"

# Counting trumps

trumps-out:
  en: "The other players still hold {count} {count:trump|trumps}"
  de: "Die anderen haben noch {count} {count:Trumpf|Trümpfe}"
trumps-unseen:
  en: "Up to {count} {count:trump is|trumps are} still out"
  de: "Bis zu {count} {count:Trumpf ist|Trümpfe sind} noch draußen"
