messages:
  category.children: Children
  category.gifts: Gifts
  category.insurance: Insurance
  category.subscriptions: Subscriptions

# These lists overrule those in categories.yaml, but only in a household that has the category.
narrow_categories:
  children: |
    childcare, child care, daycare, day care, nursery, preschool, kindergarten, childminder, nanny, au pair, babysitter, babysitting, pocket money
    school fees, school trip, school uniform, school supplies, school dinners, school lunch, school photos, lunch money, after school club, breakfast club, holiday club, summer camp, scouts, pta, tutor, tutoring
    nappies, diapers, baby wipes, baby food, baby clothes, formula, toy, lego, doll, teddy, pram, stroller, buggy, car seat, crib, cot, high chair, pacifier, onesie, soft play, smyths, toys r us
  gifts: |
    gift, present, gift card, gift voucher, birthday present, birthday gift, christmas present, christmas gift, wedding present, wedding gift, secret santa, wrapping paper, flowers, bouquet, florist
    birthday card, christmas card, greeting card, greetings card, wedding card, anniversary card, thank you card, card factory, moonpig, interflora
  insurance: |
    insurance, car insurance, auto insurance, home insurance, house insurance, contents insurance, renters insurance, health insurance, dental insurance, life insurance, pet insurance, travel insurance, phone insurance, bike insurance
    breakdown cover, geico, allstate, state farm, aviva, direct line, allianz, axa, generali
  subscriptions: |
    subscription, streaming, netflix, spotify, disney plus, hulu, hbo, prime video, amazon prime, youtube premium, apple music, apple tv, audible, patreon, paramount, crunchyroll, now tv, deezer, dazn
    game pass, playstation plus, icloud, dropbox, google one, microsoft 365, adobe, chatgpt, duolingo, vpn, substack
