# For each tactic: the right card set against the tempting one, and a hint that names neither.

running-away:
  en: "Run away with {card}. That frees {called}, which then need not fall on the next lead of its suit."
  de: "Lauf mit {card:dat} davon. Danach ist {called} frei und muss nicht mehr fallen, wenn die Farbe kommt."
running-away-hint:
  en: "You hold four of the called suit. What does that allow?"
  de: "Du hast vier Karten der Ruffarbe. Was erlaubt dir das?"
seeking:
  en: "Lead {card}, not {other}: the first {suit:adj} lead forces {called} out."
  de: "Spiel {card:acc} aus, nicht {other:acc}: Wenn zum ersten Mal {suit} kommt, muss {called} fallen."
seeking-unless-withheld:
  en: "Lead {card}, not {other}: the first {suit:adj} lead forces {called} out, unless its holder has four of the suit."
  de: "Spiel {card:acc} aus, nicht {other:acc}: Wenn zum ersten Mal {suit} kommt, muss {called} fallen, außer der Partner hat vier Karten der Farbe."
seeking-hint:
  en: "One card has to fall as soon as its suit is led. Does that help you now?"
  de: "Eine Karte muss fallen, sobald ihre Farbe kommt. Hilft dir das jetzt?"
drawing-trumps:
  en: "Trump first: lead {card}, and let {other} wait."
  de: "Erst Trumpf: Spiel {card:acc} aus, {other} kann warten."
drawing-trumps-hint:
  en: "What can the other side still do with its trumps, if you let it keep them?"
  de: "Was kann die Gegenpartei mit ihren Trümpfen noch anfangen, wenn du sie ihr lässt?"
trump-in-defence:
  en: "Your side seldom leads trump, but here it should: {card}, not {other}."
  de: "Deine Partei spielt selten Trumpf aus, hier aber schon: {card:acc}, nicht {other:acc}."
trump-in-defence-hint:
  en: "Count the trumps on both sides before you trust a rule of thumb."
  de: "Zähl die Trümpfe beider Parteien, bevor du einer Faustregel traust."
higher-trump:
  en: "Lead trump, and the higher one: {card}, not {other}."
  de: "Spiel Trumpf aus, und zwar den höheren: {card:acc}, nicht {other:acc}."
lower-trump:
  en: "Lead the lower trump, {card}, and keep {other} for later."
  de: "Spiel den niedrigeren Trumpf aus, {card:acc}, und heb {other:acc} für später auf."
which-trump-hint:
  en: "Trump is right, but which? Think about who leads afterwards, and with what."
  de: "Trumpf stimmt, aber welcher? Überleg, wer danach ausspielt, und was."
higher-lead:
  en: "Lead {suit} from the top: {card}, not {other}."
  de: "Spiel {suit} von oben: {card:acc}, nicht {other:acc}."
lower-lead:
  en: "Lead {suit} from below: {card} now, and keep {other}."
  de: "Spiel {suit} von unten: jetzt {card:acc}, und behalte {other:acc}."
other-suit:
  en: "The suit matters: lead {card}, and leave {other} for later."
  de: "Auf die Farbe kommt es an: Spiel {card:acc} aus, und lass {other:acc} für später."
which-lead-hint:
  en: "For each lead, ask who takes the trick, and what that player must lead next."
  de: "Frag dich bei jedem Ausspiel, wer den Stich macht und was danach von dort kommen muss."
letting-a-friend-trump:
  en: "Lead {card}: on your side, {who} {who:is|are|are} out of {suit}, and free to trump or discard."
  de: "Spiel {card:acc} aus: In deiner Partei {who:ist|bist|sind} {who} in {suit} frei und {who:darf|darfst|dürfen} stechen oder abwerfen."
letting-a-friend-trump-hint:
  en: "Which suit can someone on your side no longer follow?"
  de: "Welche Farbe kann jemand aus deiner Partei nicht mehr zugeben?"
forcing:
  en: "Lead {card}, although {who} {who:is|are|are} out of {suit}. Trumping it would cost a trump."
  de: "Spiel {card:acc} aus, obwohl {who} in {suit} frei {who:ist|bist|sind}. Wer sticht, hat einen Trumpf weniger."
forcing-hint:
  en: "Being trumped is not always bad. What does it cost the other side?"
  de: "Gestochen zu werden ist nicht immer schlecht. Was kostet es die Gegenpartei?"
cashing:
  en: "Lead {card} before {other}. Nobody else has a higher card in {suit}."
  de: "Spiel {card:acc} vor {other:dat} aus. Niemand sonst hat in {suit} eine höhere Karte."
cashing-hint:
  en: "Which of your cards is the highest of its suit, and how long will that be of use?"
  de: "Welche deiner Karten ist die höchste ihrer Farbe, und wie lange nützt dir das noch?"
keeping-trumps:
  en: "No trump now: lead {card}, and keep {other}."
  de: "Jetzt keinen Trumpf: Spiel {card:acc} aus, und behalte {other:acc}."
keeping-trumps-hint:
  en: "Would your trumps do more if someone else had to lead to them?"
  de: "Bringen deine Trümpfe mehr, wenn ein anderer ausspielen muss?"

going-high:
  en: "{other} would beat {best} too, but go in higher, with {card}."
  de: "Auch {other} käme über {best:acc}, aber geh höher hinein, mit {card:dat}."
going-high-hint:
  en: "More than one card goes over. Who plays after you, and what do you want to have left?"
  de: "Mehr als eine Karte kommt darüber. Wer sitzt hinter dir, und was soll dir bleiben?"
winning-low:
  en: "Go over {best} with {card}, and keep the higher card, {other}."
  de: "Geh mit {card:dat} über {best:acc}, und behalte die höhere Karte, {other:acc}."
winning-low-hint:
  en: "More than one card goes over. Which do you need for a later trick?"
  de: "Mehr als eine Karte kommt darüber. Welche brauchst du für einen späteren Stich?"
overtaking-a-friend:
  en: "{who} is on your side and holds the trick with {best}. Go over it all the same, with {card}."
  de: "{who} gehört zu dir und hat mit {best:dat} den Stich. Geh trotzdem darüber, mit {card:dat}."
overtaking-a-friend-hint:
  en: "The trick is your side’s for now. Is it safe, and who should lead next?"
  de: "Der Stich gehört gerade euch. Ist er sicher, und wer sollte danach ausspielen?"
trumping-in:
  en: "Trump {best} with {card}, instead of throwing {other}."
  de: "Stich {best:acc} mit {card:dat}, statt {other:acc} abzuwerfen."
taking-the-trick:
  en: "Go over {best} with {card}, instead of staying under with {other}."
  de: "Geh mit {card:dat} über {best:acc}, statt mit {other:dat} darunter zu bleiben."
taking-the-trick-hint:
  en: "Can your side afford to let this trick go, and the lead with it?"
  de: "Kann deine Partei auf diesen Stich verzichten, und damit aufs Ausspiel?"
smearing:
  en: "{who} is on your side and holds the trick: smear {card}, for {points} points."
  de: "{who} gehört zu dir und hat den Stich: Schmier {card:acc}, das sind {points} Augen."
  american:
    en: "{who} is on your side and holds the trick: schmear {card}, for {points} points."
    de: "{who} gehört zu dir und hat den Stich: Schmier {card:acc}, das sind {points} Augen."
smearing-ahead:
  en: "Put {card} in now, with its {points} points: on your side, {who} still {who:plays|play|play} after you."
  de: "Gib {card:acc} mit {points} Augen gleich hinein: Aus deiner Partei {who:kommt|kommst|kommen} noch {who}."
smearing-hint:
  en: "Will your points find a better trick than this one?"
  de: "Finden deine Augen noch einen besseren Stich als diesen?"
ducking:
  en: "You could beat {best} with {other}. Do not: play {card}, and wait."
  de: "Mit {other:dat} kämst du über {best:acc}. Lass es: Spiel {card:acc}, und warte ab."
ducking-hint:
  en: "You need not take every trick that you can. What would you have to lead next?"
  de: "Du musst nicht jeden Stich nehmen, den du kriegen kannst. Was müsstest du danach ausspielen?"
holding-back:
  en: "Keep {other} and its {points} points out of this trick, and play {card}."
  de: "Halte {other:acc} mit {points} Augen aus diesem Stich heraus, und spiel {card:acc}."
holding-back-hint:
  en: "Who will really take this trick, and could your points do more later?"
  de: "Wer macht diesen Stich am Ende, und können deine Augen später mehr ausrichten?"
making-a-void:
  en: "Play {card}, your last {suit:adj} card, and not {other}. Then you are out of {suit}."
  de: "Spiel {card:acc}, deine letzte {suit}-Karte, und nicht {other:acc}. Dann bist du in {suit} frei."
making-a-void-hint:
  en: "Which suit would you rather not have to follow later?"
  de: "Welche Farbe würdest du später lieber nicht zugeben müssen?"
what-to-keep:
  en: "What counts here is the card that you keep: give {card}, and hold on to {other}."
  de: "Hier zählt, welche Karte dir bleibt: Gib {card:acc} her, und behalte {other:acc}."
what-to-keep-hint:
  en: "Look past this trick. Which card has work to do later?"
  de: "Schau über diesen Stich hinaus. Welche Karte hat später noch eine Aufgabe?"
