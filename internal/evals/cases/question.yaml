# Model-labelled. The figures follow from books.yaml, and must come from the server.
tune:
  - {id: month, say: "how much have we spent this month?", figures: [1113.30]}
  - {id: category, say: "what did groceries cost us in March?", figures: [122.35]}
  - {id: tag, say: "what did everything tagged rome come to?", figures: [275.20]}
  - {id: text, say: "how much has gone on coffee this year?", figures: [11.50]}
  - {id: debt, say: "does Alex still owe us anything?", figures: [115]}
  - {id: income, say: "what came in during February?", figures: [2450]}
  - {id: one-entry, say: "what did I pay at the pharmacy last month?", figures: [12.85]}
  - {id: account, say: "how much did we put on the Visa in March?", figures: [275.20]}
  - {id: threshold, say: "have we spent more than 100 on groceries in April?", figures: [101.75]}
  - {id: de-month, locale: de-DE, say: "wie viel haben wir im Februar ausgegeben?", figures: [977.75]}
  - {id: es-debt, locale: es-ES, say: "¿cuánto nos debe Alex todavía?", figures: [115]}
  - {id: fr-category, locale: fr-FR, say: "combien a-t-on dépensé en transport ce mois-ci ?", figures: [64.15]}
  - {id: pt-month, locale: pt-PT, say: "quanto gastámos em março?", figures: [1371]}
held-out:
  - {id: last-month, say: "what was our total spending last month?", figures: [1371]}
  - {id: transport, say: "how much has transport cost so far in April?", figures: [64.15]}
  - {id: year, say: "add up our groceries for the whole year please", figures: [295.45]}
  - {id: cinema, say: "what have we spent at the cinema altogether?", figures: [55]}
  - {id: who-owes, say: "who owes us money at the moment?", figures: [115]}
  - {id: earned, say: "how much did we earn in March?", figures: [2510]}
  - {id: hotel, say: "remind me what the hotel cost in March", figures: [243.50]}
  - {id: span, say: "total spending from 2 April to 7 April?", figures: [198.30]}
  - {id: over, say: "did housing go over 900 in March?", figures: [905]}
  - {id: de-category, locale: de-DE, say: "was haben uns Lebensmittel diesen Monat gekostet?", figures: [101.75]}
  - {id: es-month, locale: es-ES, say: "¿cuánto llevamos gastado este mes?", figures: [1113.30]}
  - {id: fr-debt, locale: fr-FR, say: "Alex nous doit encore combien ?", figures: [115]}
  - {id: pt-tag, locale: pt-PT, say: "quanto custou tudo o que tem a etiqueta rome?", figures: [275.20]}
fresh:
  - {id: damage, say: "what was the damage in February, all in?", figures: [977.75]}
  - {id: getting-around, say: "roughly what did getting around cost us in March?", figures: [47.90]}
  - {id: caffeine, say: "be honest, how bad is our coffee habit in euros?", figures: [11.50]}
  - {id: square, say: "are we square with Alex yet?", figures: [115]}
  - {id: pay-packet, say: "how fat was the pay packet in February?", figures: [2450]}
  - {id: pizza, say: "I can't recall the price of that pizza, can you dig it up?", figures: [31.70]}
  - {id: fr-loyer, locale: fr-FR, say: "le logement nous a plombés de combien en février, au juste ?", figures: [880]}
