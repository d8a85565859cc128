messages:
  account.kind.loan: "prêt"
  account.kind.investment: "placement"
  account.kind.property: "bien"
