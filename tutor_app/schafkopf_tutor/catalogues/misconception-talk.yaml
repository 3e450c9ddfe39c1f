# The reply to each wrong idea of the auction, the bill and the house rules.

suits-rank-games:
  en: "{game:a} ranks the same in every suit, so the earlier seat wins. In Skat and Bridge one suit outranks another, but not here."
  de: "{game:a} hat in jeder Farbe denselben Rang, also geht vor, wer weiter vorn sitzt. Eine Rangfolge der Farben gibt es beim Skat und beim Bridge, hier nicht."
equal-bid-is-enough:
  en: "The same rank is not enough for the later player. At equal rank, whoever speaks earlier wins."
  de: "Derselbe Rang reicht dem Späteren nicht. Bei gleichem Rang geht vor, wer weiter vorn sitzt."
wenz-beats-solo:
  en: "A Solo ranks above a Wenz. Skat is different: there the Grand, with its four trumps, is worth most."
  de: "Das Solo steht über dem Wenz. Beim Skat ist es umgekehrt: Dort zählt der Grand mit seinen vier Trümpfen am meisten."
solo-beats-wenz-tout:
  en: "A Solo beats a plain Wenz. But any Tout, even a Wenz Tout, beats every game that is no Tout."
  de: "Das Solo steht über dem einfachen Wenz. Aber jeder Tout, auch der Wenz Tout, steht über allen Spielen ohne Tout."
farbwenz-beats-wenz:
  en: "A Farbwenz has more trumps, but it ranks below the plain Wenz."
  de: "Der Farbwenz hat mehr Trümpfe, steht aber unter dem reinen Wenz."
first-to-speak-plays:
  en: "Speaking first wins only a tie, and here a later player has {game:a}. Sheepshead is different: there the first to pick plays."
  de: "Wer zuerst spricht, geht nur bei gleichem Rang vor, und hier hat ein Späterer {game:a,acc}. Im Sheepshead dagegen spielt, wer zuerst zugreift."
every-volunteer-starts-low:
  en: "Only the first who wants to play can have a Sauspiel. Each one after him promises one rank more."
  de: "Ein Sauspiel kann nur haben, wer sich als Erster meldet. Jeder weitere verspricht einen Rang mehr."
holding-needs-more:
  en: "You speak before {rival}, so you need not go higher. Only the later player has to outbid."
  de: "Du sitzt vor {rival:dat} und musst deshalb nicht höher gehen. Überbieten muss nur der Spätere."
volunteer-may-back-out:
  en: "“I want to play” binds you, and here that means {least:a} at least. You cannot pass now."
  de: "„Ich möchte spielen“ gilt, und das heißt hier mindestens {least:a}. Jetzt kannst du nicht mehr passen."
single-game-needs-trumps:
  en: "It may be unwise, but it is allowed: a single game needs no particular cards. Only a Sauspiel does, for the call."
  de: "Klug ist es vielleicht nicht, aber erlaubt: Ein Alleinspiel verlangt keine bestimmten Karten. Die braucht nur das Sauspiel, zum Rufen."

partner-may-say-kontra:
  en: "You hold {called}, so you are the declarer’s partner, even if nobody knows it yet. Kontra is only for defenders."
  de: "Du hast {called:acc} und bist Partner des Spielmachers, auch wenn es noch keiner weiß. Kontra geben nur Gegenspieler."
kontra-until-own-card:
  en: "You have not played yet, but {second} lies there as the second card, and that ends all calls. Many Skat tables wait for your own first card."
  de: "Du hast zwar noch keine Karte gespielt, aber {second} liegt als zweite Karte, und damit ist Schluss. Beim Skat darf man oft bis zur eigenen ersten Karte warten."
only-the-declarer-answers:
  en: "The partner may answer too, and you hold {called}. It does show everyone that you are the partner."
  de: "Auch der Partner darf antworten, und du hast {called:acc}. Allerdings weiß dann jeder, dass du es bist."

passed-deals-count:
  en: "A deal in which everyone passed is no game. Only {games} of the {length} games {games:has|have} been played."
  de: "Passen alle, zählt das nicht als Spiel. Gespielt {games:ist|sind} erst {games} von {length}."
match-may-be-drawn:
  en: "{top} are level at the top, but a match has no draws: one more game follows."
  de: "{top} {top:ist|bist|sind|seid} vorn gleichauf, aber ein Unentschieden gibt es nicht: Es folgt ein weiteres Spiel."
same-dealer-again:
  en: "{last} {last:does|do} not deal again. The deal moves on even when everyone has passed."
  de: "{last} {last:gibt|gibst} nicht noch einmal. Auch wenn alle gepasst haben, ist der Nächste dran."
dealer-leads:
  en: "That is the new dealer, who speaks last. The player after him begins. In Bridge the dealer speaks first, but not here."
  de: "Das ist der neue Geber, und der spricht zuletzt. Vorhand ist, wer nach ihm sitzt. Beim Bridge beginnt der Geber, hier nicht."

only-the-base-is-doubled:
  en: "You multiplied only the {base} for the game. Add all the extras first: the whole sum is multiplied."
  de: "Du hast nur die {base} für das Spiel vervielfacht. Zähl erst alle Zuschläge dazu: Vervielfacht wird die ganze Summe."
doubles-add-up:
  en: "Each call doubles what is already doubled. Two make it four times the value, three make it eight."
  de: "Jede Verdopplung verdoppelt auch die vorigen. Zwei machen das Vierfache, drei das Achtfache."
kontra-needs-61:
  en: "Kontra doubles the price and nothing else. You still need 61, so 60 is a loss."
  de: "Kontra verdoppelt den Preis, sonst nichts. Du brauchst weiterhin 61, mit 60 hast du verloren."
tout-pays-schwarz:
  en: "A Tout has no Schneider or Schwarz: it counts double instead. They are paid when you take every trick without announcing it."
  de: "Beim Tout gibt es weder Schneider noch Schwarz, er zählt dafür doppelt. Beides wird bezahlt, wenn jemand alle Stiche macht, ohne einen Tout anzusagen."
each-loser-pays-both:
  en: "In a Sauspiel each loser pays the value once, to one winner, not to both. Only someone who plays alone settles with several."
  de: "Im Sauspiel zahlt jeder Verlierer den Preis einmal, an einen Gewinner, nicht an beide. Mit mehreren rechnet nur ab, wer allein spielt."
points-win-a-tout:
  en: "All 120 points are not enough. A Tout needs every trick, and an empty one got away."
  de: "Alle 120 Augen reichen nicht. Der Tout braucht jeden Stich, und einer ohne Augen ging verloren."
empty-trick-spares-bettel:
  en: "A Bettel counts tricks, not points. Even a trick worth nothing loses it."
  de: "Beim Bettel zählen Stiche, nicht Augen. Schon mit einem Stich ohne Augen ist er verloren."

durchmarsch-loses:
  en: "The most points usually lose. But taking every trick is a Durchmarsch, and that wins."
  de: "Normalerweise verliert, wer die meisten Augen hat. Alle Stiche sind aber ein Durchmarsch, und der gewinnt."
most-tricks-lose-ramsch:
  en: "The most points lose a Ramsch, not the most tricks. Tricks only break a tie."
  de: "Den Ramsch verliert, wer die meisten Augen hat. Die Zahl der Stiche entscheidet nur bei Gleichstand."
jungfrau-changes-nothing:
  en: "Look for who has no trick. Each such Jungfrau doubles the whole payment, to everyone."
  de: "Schau, wer keinen Stich hat. Jede solche Jungfrau verdoppelt die ganze Zahlung, und zwar an alle."
doubles-multiply-the-pot:
  en: "Doubles and Kontra multiply the game, but never the pot: that is just {pot}."
  de: "Legen und Kontra vervielfachen das Spiel, aber nie den Stock: Darin liegen nur {pot}."
losers-leave-the-pot:
  en: "Whoever loses a Sauspiel as declarer or partner must also double the pot of {pot}, half each."
  de: "Wer als Spielmacher oder Partner ein Sauspiel verliert, muss auch den Stock von {pot} verdoppeln, jeder zur Hälfte."
single-game-takes-the-pot:
  en: "Only a Sauspiel wins the pot. After {game:a}, the {pot} stay where they are."
  de: "Den Stock gewinnt nur ein Sauspiel. Nach {game:a,dat} bleiben die {pot} liegen."

unter-is-always-trump:
  en: "In {game:a}, {card} is no trump, just a card of its suit. The {unter:pl} are trumps in a Sauspiel, a Solo and a Wenz."
  de: "Im {game} ist {card} kein Trumpf, sondern eine Karte der eigenen Farbe. Trumpf sind die {unter:pl} im Sauspiel, im Solo und im Wenz."
trump-picture-stays-high:
  en: "{high} beats {low}, which is a trump here only by its suit, and ranks below the king. In a Solo it would be higher."
  de: "{high} sticht {low:acc}. {low:pron} ist hier nur wegen der Farbe Trumpf und steht unter dem König. Im Solo wäre {low:pron} höher."
bettel-ten-stays-high:
  en: "{high} beats {low}. In a Bettel the ten drops to just above the nine; in all other games it comes right after the {ace}."
  de: "{high} steht über {low:dat}. Im Bettel rutscht die Zehn hinunter bis direkt über die Neun; sonst kommt sie gleich nach {ace:the,dat}."
three-may-run-in-short-deck:
  en: "Three cards are all that you can hold of the called suit here, and they are not enough. Running away takes four, so it needs the long deck."
  de: "Mehr als drei Karten der gerufenen Farbe kannst du hier nicht haben, und sie reichen nicht. Davonlaufen braucht vier und geht nur mit dem langen Blatt."
sow-always-falls:
  en: "By the usual rules {called} would have to fall. At this table, your {count} {suit:adj} cards let you keep it back."
  de: "Nach den üblichen Regeln müsste {called} fallen. An diesem Tisch darfst du {called:pron,acc} mit {count} {suit}-Karten zurückhalten."
usual-prices-everywhere:
  en: "That is by the usual prices. At this table a Sauspiel costs {partner}, a single game {single}, and each bonus {bonus}."
  de: "So wäre es nach dem üblichen Tarif. An diesem Tisch kostet ein Sauspiel {partner}, ein Alleinspiel {single} und jeder Zuschlag {bonus}."
usual-schneider-everywhere:
  en: "That is by the usual limits. At this table the declaring side is out of Schneider with {declarers_free}, the defenders with {defenders_free}."
  de: "So wäre es nach den üblichen Grenzen. An diesem Tisch ist die Spielerpartei mit {declarers_free} aus dem Schneider, die Gegenspieler mit {defenders_free}."
empty-trick-always-saves:
  en: "Usually any trick saves a side from Schwarz. At this table it takes points, and the losers have none."
  de: "Sonst rettet jeder Stich vor Schwarz. An diesem Tisch braucht es Augen, und die Verlierer haben keine."
