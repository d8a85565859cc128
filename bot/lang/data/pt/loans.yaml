messages:
  account.kind.loan: "empréstimo"
  account.kind.investment: "investimento"
  account.kind.property: "bem"
