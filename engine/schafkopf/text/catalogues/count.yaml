# Small numbers that a sentence spells out.

two: {en: "two", de: "zwei"}
three: {en: "three", de: "drei"}
four: {en: "four", de: "vier"}
