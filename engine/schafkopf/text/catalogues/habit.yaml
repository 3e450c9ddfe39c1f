# The easy bot's reasons: a beginner's habits, addressed to the player who moves.

lead-high-trump:
  en: "Lead {card}, your highest trump. It is your side’s game, so you start with trumps."
  de: "Spiel {card:acc} aus, deinen höchsten Trumpf. Deine Partei macht das Spiel, also kommt zuerst Trumpf."
lead-an-ace:
  en: "Lead {card}, and hope that nobody trumps {card:pron,acc}."
  de: "Spiel {card:acc} aus und hoffe, dass niemand sticht."
lead-cheaply:
  en: "Lead {card}. Of the side cards you may lead, none risks fewer points."
  de: "Spiel {card:acc} aus. Keine Farbkarte, die du ausspielen darfst, riskiert weniger Augen."
  american:
    en: "Lead {card}. Of the fail cards you may lead, none risks fewer points."
    de: "Spiel {card:acc} aus. Keine Fehlkarte, die du ausspielen darfst, riskiert weniger Augen."
points-to-a-friend:
  en: "Add {card}. {who} is on your side and holds the trick for now."
  de: "Gib {card:acc} dazu. {who} spielt mit dir zusammen und hat den Stich bis jetzt."
beat-it:
  en: "Play {card}, the lowest of your cards that takes the trick for now."
  de: "Spiel {card:acc}. Das ist deine kleinste Karte, mit der der Stich vorerst dir gehört."
cheapest-trump:
  en: "Play {card}. It has to be a trump, and none of yours counts fewer points."
  de: "Spiel {card:acc}. Es muss ein Trumpf sein, und keiner deiner Trümpfe zählt weniger Augen."
cheapest-side-card:
  en: "Play {card}. Of the side cards you may play, none counts fewer points."
  de: "Spiel {card:acc}. Keine Farbkarte, die du spielen darfst, zählt weniger Augen."
  american:
    en: "Play {card}. Of the fail cards you may play, none counts fewer points."
    de: "Spiel {card:acc}. Keine Fehlkarte, die du spielen darfst, zählt weniger Augen."
stay-under:
  en: "Play {card}: that way you do not get this trick."
  de: "Spiel {card:acc}: So bekommst du diesen Stich nicht."
play-low:
  en: "Play {card}, as low as you can: you do not want this trick."
  de: "Spiel {card:acc}, so niedrig es geht: Du willst diesen Stich nicht."
