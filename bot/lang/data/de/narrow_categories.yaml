messages:
  category.children: Kinder
  category.gifts: Geschenke
  category.insurance: Versicherungen
  category.subscriptions: Abos

narrow_categories:
  children: |
    kita, krippe, kindergarten, hort, tagesmutter, babysitter, kinderbetreuung, taschengeld, schulgeld, schulsachen, schulessen, essensgeld, klassenfahrt, klassenkasse, kopiergeld, nachhilfe, ranzen, ferienlager
    windeln, babynahrung, babybrei, schnuller, spielzeug, kuscheltier, puppe, playmobil, kinderwagen, kindersitz, kinderkleidung, kinderschuhe
  gifts: |
    geschenk, mitbringsel, gutschein, blumen, blumenstrauß, geburtstagskarte, grußkarte, wichteln, fleurop
  insurance: |
    versicherung, haftpflicht, hausrat, rechtsschutz, vollkasko, teilkasko, kfz versicherung, huk, huk coburg, debeka, devk
  subscriptions: |
    abo, abonnement, zeitungsabo, zeitschriftenabo, streamingabo, streamingdienst, rtl plus, joyn
