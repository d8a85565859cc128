# Model-labelled. Budgets, rules, categories and accounts, asked for in a sentence.
tune:
  - {id: budget, say: "let's keep groceries under 400 a month from now on", card: [{kind: budget, amount: 400, category: groceries}]}
  - {id: category, say: "we need a category called Pets", card: [{kind: category, name: Pets}]}
  - {id: account, say: "I opened a new bank account, call it Revolut", card: [{kind: account, name: Revolut}]}
  - {id: monthly, say: "starting on 1 May the gym will take 29 every month", card: [{kind: rule, amount: 29, every: 1 month, date: 2026-05-01}]}
  - {id: weekly, say: "set up the cleaner as 45 every week, first time on 13 April", card: [{kind: rule, amount: 45, every: 1 week, date: 2026-04-13}]}
  - {id: de-budget, locale: de-DE, say: "für Lebensmittel wollen wir höchstens 350 im Monat ausgeben", card: [{kind: budget, amount: 350, category: groceries}]}
  - {id: es-category, locale: es-ES, say: "crea una categoría que se llame Colegio", card: [{kind: category, name: Colegio}]}
held-out:
  - {id: cap, say: "can you cap eating out at 150 a month", card: [{kind: budget, amount: 150, category: eating_out}]}
  - {id: heading, say: "please add Garden to our categories", card: [{kind: category, name: Garden}]}
  - {id: dollar-account, say: "add an account named Wise that is kept in US dollars", card: [{kind: account, name: Wise, currency: USD}]}
  - {id: subscription, say: "from 15 April there is a streaming subscription, 11.99 each month", card: [{kind: rule, amount: 11.99, every: 1 month, date: 2026-04-15}]}
  - {id: yearly, say: "the house insurance is 310 once a year, next due on 1 June, make it repeat", card: [{kind: rule, amount: 310, every: 1 year, date: 2026-06-01}]}
  - {id: fr-budget, locale: fr-FR, say: "fixe un budget de 120 par mois pour le transport", card: [{kind: budget, amount: 120, category: transport}]}
  - {id: pt-category, locale: pt-PT, say: "cria uma categoria chamada Escola", card: [{kind: category, name: Escola}]}
fresh:
  - {id: ceiling, say: "could we hold Shopping to 180 a month?", card: [{kind: budget, amount: 180, category: shopping}]}
  - {id: hobbies, say: "it would help to have Hobbies as a category", card: [{kind: category, name: Hobbies}]}
  - {id: second-bank, say: "we now also bank with Monzo, please make an account for it", card: [{kind: account, name: Monzo}]}
  - {id: lessons, say: "could you make the guitar lessons repeat, 55 every month from 4 May?", card: [{kind: rule, amount: 55, every: 1 month, date: 2026-05-04}]}
