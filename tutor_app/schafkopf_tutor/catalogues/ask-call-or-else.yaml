banner: {en: "You want to play, and the others have passed", de: "Du willst spielen, die anderen haben gepasst"}
prompt:
  en: "Pick every {ace} that you may call. If there is none, what is the least that you may say instead?"
  de: "Wähl alle {ace:pl}, die du rufen darfst. Geht kein Ruf: Was musst du stattdessen mindestens sagen?"
else-pass: {en: "No call: I may pass", de: "Kein Ruf: Ich darf passen"}
else-game: {en: "No call: {level:a} at least", de: "Kein Ruf: mindestens {level:a}"}
bound:
  en: "“I want to play” binds you, so you must play alone. The lowest such game is {least:a}, which needs no particular cards."
  de: "„Ich möchte spielen“ gilt, also musst du allein spielen. Das niedrigste Alleinspiel ist {least:a}, und dafür braucht es keine bestimmten Karten."
hint-bound:
  en: "A player who has said “I want to play” must announce a game, unless he is outbid."
  de: "Wer „Ich möchte spielen“ gesagt hat, muss ein Spiel ansagen, solange ihn niemand überbietet."
