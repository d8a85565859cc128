# Model-labelled. Something is missing or unclear, and the bot must ask rather than guess.
tune:
  - {id: account, old: [/account default off], say: "the window cleaner took thirty-five", choose: Visa, card: [{amount: 35, account: Visa}]}
  - {id: de-account, locale: de-DE, old: [/account default off], say: "der Schuster wollte neunzehn Euro, hab ich bezahlt", choose: Cash, card: [{amount: 19, account: Cash}]}
  - {id: no-amount, say: "I bought new curtains today", asks: true}
  - {id: vague, say: "spent a small fortune at the hardware shop", asks: true}
  - {id: crowns, say: "the ferry was ninety kroner", asks: true}
  - {id: no-target, say: "move fifty over to the other account", asks: true}
  - {id: no-limit, say: "set a budget for Fun", asks: true}
  - {id: es-no-amount, locale: es-ES, say: "he pagado la factura de la luz", asks: true}
held-out:
  - {id: which-card, old: [/account default off], say: "forty-two went to the piano tuner", choose: Cash, card: [{amount: 42, account: Cash}]}
  - {id: fr-account, locale: fr-FR, old: [/account default off], say: "j'ai laissé vingt-six euros chez le fleuriste", choose: Visa, card: [{amount: 26, account: Visa}]}
  - {id: no-price, say: "just paid the babysitter", asks: true}
  - {id: either, say: "the parcel was either 12 or 21, I honestly can't remember", asks: true}
  - {id: pesos, say: "lunch was two hundred pesos", asks: true}
  - {id: no-sum, say: "I lent my brother some money", asks: true}
  - {id: no-value, saved: [taxi 19], say: "the amount on that taxi is wrong", asks: true}
  - {id: pt-no-amount, locale: pt-PT, say: "fui ao supermercado e paguei com o Visa", asks: true}
fresh:
  - {id: sweep, old: [/account default off], say: "could you note the thirty-eight that the gardener got?", choose: Visa, card: [{amount: 38, account: Visa}]}
  - {id: tyres, say: "had the tyres changed this morning and paid on the spot", asks: true}
  - {id: some-limit, say: "we really ought to have a limit on Eating out, set one up", asks: true}
  - {id: off, saved: [lunch 13], say: "that lunch figure looks off to me, please correct it", asks: true}
