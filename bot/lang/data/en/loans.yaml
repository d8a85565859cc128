# Loan accounts, holdings and the history of net worth.
messages:
  account.kind.loan: "loan"
  account.kind.investment: "investment"
  account.kind.property: "property"
