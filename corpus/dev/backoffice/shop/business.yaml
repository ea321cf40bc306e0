# Everything here is invented; the cases beside it are model-labelled.
name: Example Olive Home
timezone: Asia/Jerusalem
country: IL
languages: [en, he]
emergency_number: "101"
owner_phone: "+972500000001"

hours:
  sun: ["09:00-18:00"]
  mon-thu: ["09:00-18:00"]
  fri: ["09:00-13:00"]

services:
  - id: pickup
    minutes: 15
    names:
      en: [Order pickup, pickup]
  - id: consultation
    minutes: 30
    names:
      en: [Design consultation, consultation]
  - id: showroom
    minutes: 45
    names:
      en: [Showroom visit]

staff:
  - id: tamar
    name: Tamar Dugmati
    services: [pickup, consultation, showroom]
  - id: eitan
    name: Eitan Dugmati
    services: [pickup, showroom]

operators:
  - {name: Shira Example, email: shira@example.com, team: Support}
  - {name: Omer Example, email: omer@example.com, team: Support}
  - {name: Rania Example, email: rania@example.com, team: Shipping}
  - {name: Boris Example, email: boris@example.com, team: Returns}

templates:
  - name: welcome
    language: en
    body: "Hello {{name}}, welcome to Example Olive Home."
  - name: cart_reminder
    language: en
    body: "Hello {{name}}, your cart is waiting for you."
  - name: order_shipped
    language: en
    body: "Hello {{name}}, your order is on its way."
  - name: spring_sale
    language: en
    body: "Hello {{name}}, our spring sale starts today."
  - name: back_in_stock
    language: en
    body: "Hello {{name}}, the item you asked about is back in stock."
  - name: review_request
    language: en
    body: "Hello {{name}}, would you review your purchase?"
