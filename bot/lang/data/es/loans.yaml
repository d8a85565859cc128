messages:
  account.kind.loan: "préstamo"
  account.kind.investment: "inversión"
  account.kind.property: "propiedad"
