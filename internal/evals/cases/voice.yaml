# Model-labelled. What is said in each recording.
tune:
  - {id: coffee, say: "Coffee, three euros fifty.", card: [{amount: 3.50}]}
  - {id: groceries, say: "Groceries, forty two euros.", card: [{amount: 42}]}
  - {id: taxi, say: "Taxi, twenty five dollars, yesterday.", card: [{amount: 25, currency: USD, date: 2026-04-09}]}
  - {id: lunch, say: "I spent twelve euros on lunch.", card: [{amount: 12}]}
  - {id: salary, say: "Salary, two thousand five hundred euros.", card: [{kind: income, amount: 2500}]}
  - {id: parking, say: "Parking, four euros.", card: [{amount: 4}]}
  - {id: shoes, say: "I paid eighty nine euros for shoes with the Visa.", card: [{amount: 89, account: Visa}]}
  - {id: refund, say: "Refund, twenty euros, for the shirt.", card: [{kind: refund, amount: 20}]}
  - {id: two, say: "Bread three euros, and cheese six euros.", card: [{amount: 3}, {amount: 6}]}
  - {id: dentist, say: "The dentist was a hundred and twenty euros.", card: [{amount: 120}]}
held-out:
  - {id: sandwich, say: "Sandwich, six euros twenty.", card: [{amount: 6.20}]}
  - {id: petrol, say: "Petrol, fifty eight euros.", card: [{amount: 58}]}
  - {id: museum, say: "Museum, eighteen pounds, yesterday.", card: [{amount: 18, currency: GBP, date: 2026-04-09}]}
  - {id: flowers, say: "I spent fifteen euros on flowers.", card: [{amount: 15}]}
  - {id: bonus, say: "I received a bonus of three hundred euros.", card: [{kind: income, amount: 300}]}
  - {id: ticket, say: "Train ticket, nine euros.", card: [{amount: 9}]}
  - {id: haircut, say: "I paid thirty euros for a haircut in cash.", card: [{amount: 30, account: Cash}]}
  - {id: savings, say: "Move two hundred euros from Main to Savings.", card: [{kind: transfer, amount: 200, to: Savings}]}
  - {id: pair, say: "Apples two euros, and chicken seven euros.", card: [{amount: 2}, {amount: 7}]}
  - {id: electricity, say: "The electricity bill was ninety four euros.", card: [{amount: 94}]}
