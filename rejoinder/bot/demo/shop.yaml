# The demo's sample FAQ: a fictional online shop of kitchen goods.
- id: reset-password
  questions:
    - How do I reset my password?
    - I forgot my password
    - I can't sign in to my account
  answer: Choose "Forgot password" on the sign-in page and enter your email address. We send you a reset link that works for one hour.
  link: https://example.com/account/reset
- id: track-order
  questions:
    - How do I track my order?
    - Where is my parcel?
    - Has my order shipped yet?
  answer: We email you a tracking link as soon as your parcel leaves the warehouse. You can also find it under Account > Orders.
  link: https://example.com/account/orders
- id: cancel-order
  questions:
    - How do I cancel an order?
    - I ordered something by mistake
  answer: Open the order under Account > Orders and choose "Cancel order". This is free until the order ships; after that, you can return it.
  link: https://example.com/account/orders
- id: change-address
  questions:
    - Can I change the delivery address of my order?
    - I entered the wrong shipping address
  answer: Until the order ships, open it under Account > Orders and choose "Edit address". After that, use the tracking link to ask the carrier to redirect it.
- id: returns
  questions:
    - How do I return an item?
    - What is your return policy?
    - Can I send something back?
  answer: You can return unused items in their original packaging within 30 days of delivery. Print a free label from our returns page and drop the parcel at any post office.
  link: https://example.com/returns
- id: refund-time
  questions:
    - How long does a refund take?
    - When will I get my money back?
    - I haven't received my refund
  answer: We refund your original payment method within 3 working days of receiving your return. Your bank may take another 5 working days to show it.
- id: damaged-item
  questions:
    - What should I do if my order arrives damaged?
    - My item was broken in the box
  answer: Upload a photo through "Report a problem" on the order within 14 days. We will replace or refund the item, and you don't need to send it back.
  link: https://example.com/account/orders
- id: wrong-item
  questions:
    - I received the wrong item
    - Something is missing from my order
  answer: Check your shipping email first, as large orders can come in several parcels. If something is wrong or missing, choose "Report a problem" on the order and we will send the right item free of charge.
- id: shipping-cost
  questions:
    - How much does shipping cost?
    - Do you offer free delivery?
  answer: Standard shipping is $5.95, or free on orders over $60. Express shipping is $14.95.
  link: https://example.com/shipping
- id: delivery-time
  questions:
    - How long does delivery take?
    - How soon will my order arrive?
    - Do you offer next-day delivery?
  answer: Standard delivery takes 3 to 5 working days. Express orders placed before 1 pm Eastern arrive the next working day.
  link: https://example.com/shipping
- id: shipping-abroad
  questions:
    - Do you ship abroad?
    - Which countries do you deliver to?
    - International shipping
  answer: Besides the United States, we ship to Canada, the UK, the EU and Australia. It costs from $19.95 and takes 7 to 14 working days, with duties collected at checkout.
  link: https://example.com/shipping/international
- id: payment-methods
  questions:
    - Which payment methods do you accept?
    - Can I pay by credit card?
    - How can I pay?
  answer: We accept major credit and debit cards, mobile wallets and our own gift cards. We don't take checks or cash on delivery.
- id: payment-declined
  questions:
    - Why was my payment declined?
    - My card doesn't work at checkout
  answer: Check that the billing address, expiry date and security code match your card. If they do, ask your bank or try another card; a declined payment is never charged.
- id: gift-cards
  questions:
    - Do you sell gift cards?
    - Can I buy a voucher for a friend?
  answer: Yes, digital gift cards come in any amount from $10 to $500. They arrive by email on the day you choose and never expire.
  link: https://example.com/gift-cards
- id: discount-code
  questions:
    - How do I use a discount code?
    - Where do I enter my coupon?
  answer: Enter it in the "Discount code" box at checkout and choose Apply. You can use one code per order, and codes don't apply to sale items.
- id: invoice
  questions:
    - Where can I get an invoice?
    - I need a receipt for my order
  answer: Open the order under Account > Orders and choose "Download invoice". The PDF is ready once the order has shipped.
- id: warranty
  questions:
    - Do your products have a warranty?
    - How do I make a warranty claim?
    - My appliance stopped working after a few months
  answer: Appliances are covered against manufacturing faults for 2 years, and cookware and knives for 10. To claim, send your order number and a photo through the warranty form.
  link: https://example.com/warranty
- id: out-of-stock
  questions:
    - When will an item be back in stock?
    - The product I want is sold out
  answer: Most items are back within 3 weeks. Choose "Notify me" on the product page and we will email you when it arrives.
- id: newsletter-subscribe
  questions:
    - How do I subscribe to the newsletter?
    - Sign me up for your emails
  answer: Enter your email address on the newsletter page and click the link in the confirmation email. We send recipes and offers once a week.
  link: https://example.com/newsletter
- id: newsletter-unsubscribe
  questions:
    - How do I unsubscribe from the newsletter?
    - Stop sending me marketing emails
    - I don't want the newsletter any more
  answer: Click "Unsubscribe" at the bottom of any newsletter, or turn it off under Account > Emails. You will still get emails about your orders.
  link: https://example.com/account/emails
- id: enable-2fa
  questions:
    - How do I enable two-factor authentication?
    - Turn on 2FA
  answer: Go to Account > Security, choose "Turn on two-factor authentication" and scan the QR code with an authenticator app. Keep the backup codes somewhere safe.
  link: https://example.com/account/security
- id: disable-2fa
  questions:
    - How do I disable two-factor authentication?
    - Turn off 2FA
  answer: Go to Account > Security and choose "Turn off two-factor authentication". Confirm with your password and a current code or a backup code.
  link: https://example.com/account/security
- id: change-email
  questions:
    - How do I change my email address?
  answer: Enter the new address under Account > Profile. The change takes effect when you click the link we send to it.
- id: delete-account
  questions:
    - How do I delete my account?
    - Erase my personal data
  answer: Choose "Delete account" under Account > Privacy. We erase your data within 30 days, apart from invoices that we must keep by law.
  link: https://example.com/account/privacy
- id: gift-wrap
  questions:
    - Do you offer gift wrapping?
    - Can I add a gift message?
  answer: Tick "This is a gift" at checkout to add wrapping and a message card for $4. We leave the prices off the packing slip.
- id: induction
  questions:
    - Do your pans work on induction?
    - Which cookware suits an induction hob?
  answer: All our stainless steel, carbon steel and cast iron pans work on induction. Copper and aluminum pans only do if the product page says "Induction ready".
- id: dishwasher
  questions:
    - Are your products dishwasher safe?
    - Can I put my knives in the dishwasher?
  answer: Stainless steel pans, glassware and stoneware can go in the dishwasher. Wash knives, wood, cast iron and non-stick pans by hand and dry them straight away.
  link: https://example.com/care
- id: cast-iron-care
  questions:
    - How do I season a cast iron pan?
    - My cast iron skillet is rusty
  answer: Scrub off any rust, dry the pan and rub in a very thin coat of vegetable oil. Bake it upside down at 450°F (230°C) for an hour and let it cool in the oven.
  link: https://example.com/care/cast-iron
