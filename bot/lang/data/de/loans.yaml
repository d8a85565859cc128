messages:
  account.kind.loan: "Darlehen"
  account.kind.investment: "Geldanlage"
  account.kind.property: "Sachwert"
