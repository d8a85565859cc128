# Model-labelled. Changes to an entry that was saved a moment ago. Whatever a case leaves out must stay as it was.
tune:
  - {id: amount, saved: [taxi 23], say: "my mistake, the taxi was really twenty-eight", card: [{corrects: taxi, amount: 28}]}
  - {id: more, saved: [lunch 14], reply: true, say: "add the two euros that I left as a tip", card: [{corrects: lunch, amount: 16}]}
  - {id: first-of-two, saved: [bread 3.20, flowers 15], say: "the bread was 3.60 by the way, I misread the receipt", card: [{corrects: bread, amount: 3.60}]}
  - {id: account, saved: [shoes 70], say: "come to think of it those shoes went on the Visa", card: [{corrects: shoes, account: Visa}]}
  - {id: date, saved: [haircut 25], say: "that haircut was not today, I had it the day before", card: [{corrects: haircut, date: 2026-04-09}]}
  - {id: category, saved: [book 18], reply: true, say: "I would rather see this one under Fun if you don't mind", card: [{corrects: book, category: fun}]}
  - {id: currency, saved: [souvenirs 30], say: "hang on, the souvenirs were priced in Swiss francs and not euros", card: [{corrects: souvenirs, currency: CHF}]}
  - {id: tag, saved: [ferry 44], say: "could you tag that ferry with sardinia", card: [{corrects: ferry, tags: sardinia}]}
  - {id: another, saved: [sandwich 5], say: "went back and had a second one of those, same price", card: [{amount: 5}]}
  - {id: de-amount, locale: de-DE, saved: [Kino 20], say: "ach nee, das Kino hat doch vierundzwanzig gekostet", card: [{corrects: Kino, amount: 24}]}
  - {id: es-date, locale: es-ES, saved: [gasolina 50], reply: true, say: "perdona, me equivoqué de día, eso fue anteayer", card: [{corrects: gasolina, date: 2026-04-08}]}
  - {id: fr-account, locale: fr-FR, saved: [librairie 32], say: "en fait la librairie, je l'ai réglée avec la Visa", card: [{corrects: librairie, account: Visa}]}
held-out:
  - {id: misheard, saved: [plumber 90], say: "I got the plumber wrong, he wanted ninety-six", card: [{corrects: plumber, amount: 96}]}
  - {id: less, saved: [dinner 48], reply: true, say: "take five off that, they removed the dessert", card: [{corrects: dinner, amount: 43}]}
  - {id: earlier-one, saved: [cheese 6.40, batteries 9], say: "looking at the slip again the cheese should have been 7.40", card: [{corrects: cheese, amount: 7.40}]}
  - {id: wallet, saved: [market 22], say: "for the market I used Cash, not the bank, can you fix it", card: [{corrects: market, account: Cash}]}
  - {id: monday, saved: [swimming 9], say: "the swimming belongs on Monday, I only just remembered it", card: [{corrects: swimming, date: 2026-04-06}]}
  - {id: heading, saved: [trainers 65], reply: true, say: "the physio told me to get these so count them as Health", card: [{corrects: trainers, category: health}]}
  - {id: sterling, saved: [tickets 54], say: "oh wait, I paid for those tickets in British pounds, same number", card: [{corrects: tickets, currency: GBP}]}
  - {id: label, saved: [paint 37], say: "put the tag kitchen on the paint please", card: [{corrects: paint, tags: kitchen}]}
  - {id: again, saved: [parking 4], say: "had to feed the meter again for just as much", card: [{amount: 4}]}
  - {id: de-date, locale: de-DE, saved: [Blumen 12], reply: true, say: "sorry, vertan, die habe ich schon vorgestern gekauft", card: [{corrects: Blumen, date: 2026-04-08}]}
  - {id: fr-amount, locale: fr-FR, saved: [coiffeur 30], say: "je me suis trompée, le coiffeur c'était trente-quatre", card: [{corrects: coiffeur, amount: 34}]}
  - {id: pt-amount, locale: pt-PT, saved: [jantar 40], say: "enganei-me, afinal o jantar foram quarenta e sete", card: [{corrects: jantar, amount: 47}]}
fresh:
  - {id: smudged, saved: [bakery 7], say: "the slip was smudged, the bakery really took nine", card: [{corrects: bakery, amount: 9}]}
  - {id: postage, saved: [poster 20], reply: true, say: "there was another three on top for postage", card: [{corrects: poster, amount: 23}]}
  - {id: of-two, saved: [socks 8, umbrella 14], say: "just saw that the socks came to 8.90, could you fix that?", card: [{corrects: socks, amount: 8.90}]}
  - {id: plastic, saved: [toaster 39], say: "if I remember right the toaster went on the Visa, can you change it?", card: [{corrects: toaster, account: Visa}]}
  - {id: tuesday-bowling, saved: [bowling 21], say: "hm, we went bowling on Tuesday and not today, can you move it?", card: [{corrects: bowling, date: 2026-04-07}]}
  - {id: treat, saved: [magazine 6], reply: true, say: "to be honest this one is more of a Fun thing for me", card: [{corrects: magazine, category: fun}]}
  - {id: de-apotheke, locale: de-DE, saved: [Apotheke 11], say: "ich hab mich verguckt, die Apotheke wollte dreizehn", card: [{corrects: Apotheke, amount: 13}]}
