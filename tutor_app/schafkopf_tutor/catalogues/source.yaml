# Where a deal from a log comes from.

dated: {en: "Deal {number} of {day}", de: "Spiel {number} vom {day}"}
numbered: {en: "Deal {number}", de: "Spiel {number}"}
own-name: {en: "You played as {name}", de: "Du hast als {name} gespielt"}
