# What people buy and where, for a first guess at the category. Plurals are understood, and the longest name wins.
# A list ending in "_perhaps" decides only when no other word does. "other" is paid for but fits no category.
# Every language also understands these, so chains that trade in many countries belong here.
categories:
  groceries: |
    groceries, grocery, grocer, greengrocer, supermarket, market, food, food shop, food shopping, weekly shop, big shop, top up shop, corner shop, convenience store
    bakery, baker, butcher, fishmonger, deli, off licence, liquor store, bottle shop, produce, veg, veggies, vegetable, fruit, veg box
    milk, bread, loaf, egg, butter, cheese, yoghurt, yogurt, cream, flour, sugar, salt, rice, pasta, cereal, oats, granola, jam, honey, peanut butter, olive oil, cooking oil
    meat, chicken, beef, pork, lamb, mince, bacon, ham, sausage, turkey, fish, salmon, tuna, prawn, shrimp, tofu, hummus, beans, lentils, spices, herbs, sauce, ketchup
    apples, banana, oranges, lemon, grape, berries, strawberries, blueberries, raspberries, cherries, peach, pear, melon, watermelon, mango, avocado, pineapple
    tomato, potato, onion, garlic, carrot, lettuce, cucumber, pepper, mushroom, broccoli, spinach, nuts, crisps, biscuit, cookie, chocolate, sweets, candy, gum, snack
    juice, bottled water, sparkling water, soda, cola, coke, wine, prosecco, whisky, gin, vodka, coffee beans, coffee pods, ground coffee, tea bags, frozen pizza, baguette, rolls, sourdough
    toilet paper, toilet roll, loo roll, kitchen roll, paper towels, detergent, washing powder, washing up liquid, dish soap, dishwasher tablets, bin bags, trash bags, cleaning supplies, cleaning products
    nappies, diapers, wipes, baby food, formula, dog food, cat food, pet food, cat litter
    tesco, sainsbury, sainsburys, asda, morrisons, waitrose, aldi, lidl, co op, coop, ocado, iceland, m&s food, spar, budgens, londis, nisa, farmfoods, supervalu, dunnes, centra
    costco, kroger, safeway, publix, wegmans, whole foods, wholefds, trader joe, trader joe's, albertsons, heb, h e b, food lion, meijer, sprouts, winco, ralphs, vons, shoprite, stop & shop, sam's club, instacart
    loblaws, sobeys, no frills, woolworths, woolies, coles, iga, countdown, pak n save, 7-eleven, 7 11, seven eleven, hellofresh, hello fresh, gousto
    carrefour, auchan, rewe, edeka, kaufland, migros, billa, albert heijn, jumbo, delhaize, colruyt, esselunga, conad, mercadona, biedronka, zabka, ica, rema 1000, split peas, 🛒, 🥛, 🍞
    oat milk, cheddar, mozzarella, margarine, noodle, couscous, tortilla, pitta, crumpet, cracker, popsicle, ice lollies, mayo, mustard, vinegar, pesto, yeast, nutella, marmite, redbull, red bull, energy drink
    cabbage, cauliflower, celery, courgette, zucchini, aubergine, eggplant, leek, peas, corn, kale, ginger, lime, plum, kiwi, clementine, satsuma, raisins, olives, salami, ground beef, seafood, ready meal, ingredients
    rum, champagne, lager, six pack, booze, bleach, sponges, foil, cling film, tissues, fabric softener, household, essentials, bits, pet treats, dog treats, kibble, farmers market, farm shop, milkman, fred meyer, hy vee, giant eagle, harris teeter, wawa
    bin liners, washing tablets, cash and carry, cash & carry
  eating_out: |
    restaurant, cafe, coffee shop, canteen, cafeteria, diner, bistro, pub, bar, pizzeria, steakhouse, food truck, food court, street food, fast food, eating out, ate out, meal, meal deal
    breakfast, brunch, lunch, dinner, supper, takeaway, take away, takeout, take out, food delivery, drink, round of drinks, happy hour, date night, tip, buffet, dessert, sunday roast, roast
    coffee, latte, cappuccino, espresso, americano, flat white, mocha, macchiato, cortado, tea, chai, matcha, hot chocolate, bubble tea, boba, smoothie, milkshake, lemonade, beer, pint, cocktail, cider
    pizza, burger, sandwich, sarnie, wrap, panini, bagel, toastie, salad, soup, sushi, ramen, noodles, pho, poke, curry, kebab, shawarma, falafel, taco, burrito, tapas, dim sum, dumplings, bbq, wings, steak
    fish and chips, fish & chips, chippy, chips, fries, hot dog, fried chicken, chinese, indian, thai, ice cream, gelato, froyo, cake, croissant, pastry, pastries, muffin, donut, doughnut, pancake, waffle, crepe, sausage roll, pretzel
    mcdonald, mcdonald's, maccas, maccies, burger king, kfc, subway, starbucks, costa, pret, greggs, nero, nando, nando's, wagamama, domino, domino's, pizza hut, pizza express, papa johns, five guys, itsu, wetherspoons, spoons
    chipotle, taco bell, wendys, wendy's, dunkin, tim hortons, chick fil a, panera, popeyes, shake shack, in n out, panda express, olive garden, sweetgreen, ihop, dairy queen
    deliveroo, uber eats, uber *eats, ubereats, just eat, doordash, grubhub, wolt, glovo, foodora, swiggy, zomato, dinner out, lunch out, meal out, banana split, ☕, 🍕, 🍔, 🍣, 🍺, 🍻, 🍦
    elevenses, nachos, quesadilla, poutine, pie, pasty, baklava, churros, brownie, scone, cupcake, cheesecake, fry up, carvery, teriyaki, gyro, gyros, biryani, bento, hotpot, mexican, italian, vietnamese, korean, nuggets
    frappuccino, frappe, cold brew, slushie, beers, brewery, taproom, vending machine, vending, lunch money, school dinners, school lunch, leon, wasabi, toby carvery, harvester, zizzi, cava, jersey mikes, sonic, arby's, denny's, applebee's
    drinks after work, after work drinks, waffle house, coffee house, steak house, curry house, pancake house, roadhouse, texas roadhouse, outback, chili's, cracker barrel
    cheesecake factory, red lobster
  transport: |
    transport, taxi, cab, minicab, bus, tram, train, rail, metro, tube, underground, ferry, coach, shuttle, fare, commute, rickshaw, tuk tuk, scooter, airport transfer
    bus ticket, train ticket, tram ticket, bus pass, season ticket, travelcard, travel card, railcard, oyster, metrocard, opal, myki, presto, transit, subway ticket, subway fare
    fuel, petrol, gas, gasoline, diesel, gas station, fill up, charging, ev charging, supercharger, parking, car park, parking ticket, parking fine, speeding fine, toll, congestion charge, ulez, vignette
    car, car wash, car insurance, car tax, road tax, car service, car repair, car payment, mot, oil change, tyre, tire, brakes, wipers, mechanic, garage, breakdown cover, driving lesson, bike repair, inner tube
    uber, lyft, bolt, free now, freenow, cabify, blablacar, zipcar, tfl, trainline, national rail, national express, megabus, amtrak, greyhound, flixbus, mta, ringgo, e zpass, ezpass
    shell, bp, esso, exxon, chevron, texaco, mobil, sunoco, totalenergies, halfords, kwik fit, autozone, ⛽, 🚕, 🚌, 🚆
    filled up, unleaded, ride, rideshare, moped, motorbike, van, ebike, e bike, lime bike, citibike, bart, clipper, ventra, lner, avanti, gwr, northern rail, return ticket, monthly pass, weekly ticket, valet
    windscreen, windshield, screenwash, engine oil, exhaust, puncture, tow, towing, smog check, dmv, dvla, rego, car registration, auto insurance, geico, parking permit, parking meter
    bike service, servo
  transport_perhaps: day pass, tank
  housing: |
    rent, mortgage, landlord, housing, service charge, ground rent, council tax, property tax, hoa, strata, home insurance, house insurance, contents insurance, renters insurance
    plumber, plumbing, electrician, handyman, builder, roofer, roof, painter, decorator, carpenter, locksmith, gardener, gardening, cleaner, window cleaner, housekeeper, pest control, movers, removals
    boiler, boiler service, gutter, chimney, lawn, fence, paint, tiles, carpet, diy, hardware, hardware store, screws, light bulb, lightbulb, home repair, renovation, storage unit
    b&q, homebase, wickes, screwfix, toolstation, home depot, lowes, lowe's, bunnings, leroy merlin
    compost, seeds, mulch, soil, fertiliser, fertilizer, weedkiller, hose, lawnmower, mower, garden, garden centre, garden center, shed, decking, landscaping, tree surgeon, snow removal, plasterer, tiler, contractor, exterminator, hvac, furnace
    sink, toilet, faucet, drain, door, doorbell, lock, keys, key cutting, window, blinds, wallpaper, flooring, timber, lumber, sealant, glue, filters, smoke alarm, ace hardware, menards, maid, house cleaning
  housing_perhaps: cleaning
  utilities: |
    utilities, utility, electricity, electric, power, energy, gas bill, gas and electric, water, water bill, heating, heating oil, firewood, sewer, trash, garbage, bins, hydro
    internet, broadband, wifi, fibre, fiber, phone, phone bill, mobile, cell, cell phone, landline, sim, sim card, phone credit, data plan, mobile data, tv licence, tv license, cable bill
    british gas, octopus energy, edf, eon, ovo, thames water, bt, virgin media, vodafone, o2, ee, giffgaff, comcast, xfinity, verizon, at&t, t mobile, spectrum, pg&e, con ed, telstra, optus, rogers, starlink
    leccy, elec, propane, coal, logs, pellets, recycling, sky, talktalk, plusnet, lebara, mint mobile, cricket wireless, duke energy, scottish power, severn trent, phone top up, phone plan
    sim only
  health: |
    health, doctor, gp, dentist, dental, hygienist, orthodontist, braces, optician, optometrist, eye test, eye exam fee, glasses, contact lenses, contacts, hospital, clinic, urgent care, copay, co pay, checkup, check up
    physio, physiotherapy, physical therapy, chiropractor, osteopath, therapy, therapist, counselling, counseling, psychologist, dermatologist, pediatrician, podiatrist, massage, acupuncture, blood test, x ray, vaccine, flu jab, flu shot
    pharmacy, chemist, drugstore, prescription, medicine, medication, meds, pills, painkillers, paracetamol, ibuprofen, aspirin, tylenol, advil, calpol, antibiotics, antihistamine, inhaler, vitamin, supplements, plasters, bandages
    cough syrup, eye drops, sunscreen, sun cream, health insurance, gym, gym membership, fitness, yoga, pilates, personal trainer, crossfit, cvs, walgreens, rite aid, superdrug, boots pharmacy, specsavers, puregym, bupa
    💊
    filling, root canal, retainer, glasses repair, lenses, hearing aid, scan, mri, lab work, surgery, ambulance, midwife, psychiatrist, nutritionist, medical, rx, nurofen, lemsip, strepsils, lozenges, cough medicine, cold medicine
    allergy tablets, hay fever tablets, nasal spray, ointment, thermometer, first aid, tampons, pads, condoms, pregnancy test, protein powder, probiotics, zumba, spin class, peloton, planet fitness
    contact lens
  shopping: |
    shopping, clothes, clothing, shoe, trainers, sneakers, sandals, slippers, wellies, shirt, t shirt, tshirt, blouse, jumper, sweater, hoodie, cardigan, jacket, coat, raincoat, jeans, trousers, pants, shorts, leggings
    dress, skirt, suit, sock, tights, underwear, bra, pyjamas, pajamas, swimsuit, hat, scarf, gloves, belt, uniform, bag, handbag, backpack, suitcase, umbrella, sunglasses, jewellery, jewelry, necklace, earrings
    gift, present, gift card, birthday card, christmas card, flowers, bouquet, wrapping paper, candle, toy, lego, doll, puzzle, book, bookshop, bookstore, magazine, newspaper, stationery, notebook, pen, pencil, school supplies, printer ink, ink
    laptop, computer, monitor, keyboard, mouse, printer, tablet, ipad, iphone, new phone, phone case, phone charger, charger, cable, headphones, earbuds, airpods, speaker, camera, tv, batteries, battery pack, electronics
    furniture, sofa, couch, chair, desk, shelf, shelves, mattress, pillow, duvet, bedding, sheets, towel, curtains, rug, lamp, mirror, plant, kettle, toaster, pan, mug, blender, vacuum, hoover, microwave, fridge, washing machine
    shampoo, conditioner, soap, toothpaste, toothbrush, deodorant, razor, makeup, make up, mascara, lipstick, perfume, cosmetics, toiletries, skincare, moisturiser, face cream, bike, bicycle, helmet, pram, stroller, car seat, tools, drill
    ikea, zara, h&m, uniqlo, primark, asos, shein, gap, old navy, nike, adidas, decathlon, sports direct, jd sports, tk maxx, tj maxx, forever 21, zalando, vinted, c&a, sephora, ulta, lush
    apple store, best buy, currys, media markt, mediamarkt, waterstones, barnes & noble, whsmith, dunelm, wayfair, smyths, black friday, secret santa, gel, top, cup, mop, 🎁, 👟, 💐, 📚
    hair dye, hairbrush, hair ties, shower gel, body wash, lotion, floss, mouthwash, nail polish, aftershave, blades, fleece, vest, blazer, tie, joggers, heels, flip flops, crocs, cap, beanie, onesie, bikini, goggles, costume, outfit, kit, purse, bracelet, ring, watch
    balloons, decorations, christmas tree, fairy lights, cards, stickers, crayons, markers, paper, envelopes, folder, calculator, textbook, comic, diary, calendar, frame, poster, vase, cushion, blanket, bed, wardrobe, drawers, bookcase, dining table, coffee table, hangers, basket
    plates, bowls, cutlery, knife, saucepan, tupperware, lunchbox, lunch box, water bottle, flask, air fryer, iron, fan, heater, dishwasher, dryer, freezer, router, adapter, usb, hdmi, hard drive, sd card, webcam, controller, console, screen protector, power bank
    tent, sleeping bag, racket, ball, skateboard, teddy, crib, cot, high chair, dummy, pacifier, leash, collar, dog bed, pets at home, petco, petsmart, chewy, hobbycraft, michaels, staples, the range, matalan, new look, clarks, lululemon, rei, homegoods, marshalls, charity shop, thrift store, goodwill
    cleats, greeting card, greetings card, anniversary card, thank you card, sympathy card, wedding card, get well card, mother's day card, father's day card, memory card
    graphics card, playing cards, piggy bank, card holder, house of fraser, card factory, cash converters, wallet, kohls, boohoo, lands end, zappos
  shopping_perhaps: |
    amazon, amzn, ebay, etsy, aliexpress, temu, target, walmart, kmart, argos, john lewis, m&s, marks and spencer, macy's, macys, nordstrom, kohl's, poundland, dollar tree, dollar store, dollar general, b&m, home bargains, mall
    boots
  fun: |
    fun, entertainment, cinema, movie, movies, film, popcorn, theatre, theater, concert, gig, festival, opera, ballet, musical, comedy, museum, gallery, exhibition, zoo, aquarium, theme park, water park, funfair, circus
    bowling, karaoke, arcade, escape room, mini golf, golf, tennis, padel, squash, football, soccer, swimming, swim, pool, climbing, skating, ice skating, skiing, ski pass, surfing, soft play, trampoline, go karting, laser tag, sauna, spa
    video game, board game, hobby, craft, yarn, vinyl, lottery, lotto, nightclub, night out, day out, streaming, piano lesson, guitar lesson, dance class
    netflix, spotify, disney, disney plus, hulu, hbo, prime video, amazon prime, youtube, apple music, apple tv, audible, kindle, steam, playstation, psn, ps5, xbox, nintendo, roblox, robux, twitch, patreon, odeon, cineworld, vue, amc, ticketmaster
    rugby, cricket, baseball, basketball, hockey, badminton, netball, gymnastics, karate, judo, scouts, summer camp, holiday club, horse riding, kayak, kayaking, boat hire, fishing, snooker, darts, quiz, pub quiz, bingo, casino, raffle, scratch card
    panto, pantomime, show tickets, stand up, fireworks, castle, national trust, legoland, disneyland, planetarium, paintball, pottery, art supplies, guitar, piano, minecraft, fortnite, game pass, paramount, peacock, crunchyroll, now tv, duolingo
    league, surf, pokemon card, trading card, house party
  fun_perhaps: ticket, game, club, party, entry, admission, birthday
  travel: |
    travel, trip, holiday, vacation, hotel, motel, hostel, b&b, bnb, guesthouse, resort, accommodation, campsite, camping, cabin, flight, plane ticket, airfare, airline, baggage, luggage, checked bag, lounge, cruise
    car hire, hire car, car rental, rental car, travel insurance, passport, visa fee, esta, tour, excursion, souvenir, city tax, tourist tax, esim, duty free
    airbnb, booking.com, expedia, vrbo, agoda, ryanair, easyjet, wizz air, jet2, british airways, lufthansa, klm, air france, emirates, qantas, delta air, united airlines, american airlines, southwest, jetblue, eurostar
    hilton, marriott, hyatt, ibis, novotel, premier inn, travelodge, holiday inn, hertz, avis, sixt, europcar, ✈, 🏨
    lodge, cottage, caravan, chalet, villa, resort fee, airport parking, seat selection, interrail, eurotunnel, sightseeing, guided tour, postcards, roaming, center parcs
    visa application, tourist visa, student visa, travel visa
  salary: |
    salary, wage, payroll, paycheck, paycheque, pay check, payslip, payday, bonus, overtime, commission, freelance, pension, dividend, child benefit, stipend, cashback, earnings, tax credit, universal credit, social security, royalties, side hustle, consulting
    direct deposit, interest
  other: |
    haircut, hairdresser, barber, salon, nails, manicure, pedicure, waxing, dry cleaning, laundry, launderette, tailor, vet, grooming, dog walker, kennel
    babysitter, babysitting, sitter, nanny, childcare, daycare, nursery, childminder, school, school trip, tuition, tutor, lesson, course, pocket money, allowance
    insurance, tax, fee, bill, loan, subscription, membership, donation, charity, church, postage, stamps, post office, parcel, shipping, printing, lawyer, accountant, repair, cigarettes, tobacco, vape, icloud, dropbox
    contribution, private lesson, private school, private tutor
    top up, hair, hair cut, highlights, eyebrows, lashes, facial, tattoo, piercing, groomer, dog sitter, cat sitter, cattery, flea treatment, wormer, preschool, after school club, breakfast club, tutoring, exam, photos, yearbook, pta, fundraiser, sponsorship, collection, tithe
    dues, penalty, overdraft, late fee, licence, license, permit, notary, solicitor, alterations, cobbler, courier, delivery, fedex, usps, dhl, storage, software, app, domain, hosting, vpn, adobe, microsoft, google one, chatgpt, supplies, stuff, misc, wedding, funeral
    library fine, class, food bank, library card, id card, green card
