categories:
  groceries: groceries, milk, bread, eggs, supermarket
  eating_out: coffee, lunch, dinner, breakfast, pizza, restaurant
  transport: taxi, bus, train, fuel, petrol, parking
  housing: rent
  utilities: electricity
  health: pharmacy
  shopping: shoes, gift, clothes
  fun: cinema
  travel: hotel, flight
  salary: salary
