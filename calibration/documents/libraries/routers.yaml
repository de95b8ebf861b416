documents:
  - title: Quillnet Wren R300 user guide
    text: |
      # Wren R300

      The Wren R300 is a dual-band Wi-Fi 6 router for flats and small houses. It covers up to 110 square metres and handles 40 devices at once. It has no built-in modem, so keep the one your provider gave you.

      ## In the box

      - The router
      - A 12 V power adapter
      - A 1.5 m Ethernet cable

      ## First setup

      1. Switch off your modem and wait one minute.
      2. Run the Ethernet cable from the modem to the blue WAN port.
      3. Power on the modem, then the router.
      4. Open the Quillnet app and scan the QR code.

      The default Wi-Fi password is printed on the label under the base. If you prefer a browser to the app, the admin page is at **192.168.40.1**.

      ## Status light

      | Light | Meaning |
      |---|---|
      | Solid white | Online and working normally |
      | Pulsing blue | Ready for setup |
      | Blinking amber | Installing firmware, do not unplug |
      | Solid red | No internet signal from the modem |

      ## Factory reset

      Hold the recessed button on the back for 10 seconds with a paper clip. This erases every setting, including your network name.

      ## Power

      It draws 6 watts when idle. The R300 cannot be powered over Ethernet. Leave a hand's width of space around the vents, and do not shut it in a cupboard.
  - title: Quillnet Heron R700 user guide
    text: |
      # Heron R700

      The Heron R700 is our tri-band Wi-Fi 7 router. It covers up to 230 square metres and handles 150 devices at once. It weighs 840 grams and can be mounted on a wall using the two keyhole slots.

      ## Ports

      | Port | Number | Speed |
      |---|---|---|
      | WAN | 1 | 10 Gbps |
      | LAN | 4 | 2.5 Gbps |
      | USB-A | 1 | 5 Gbps |

      ## Sharing a drive

      Drives must be formatted as exFAT or ext4; no other file system is recognised. The largest supported drive is 8 TB. Printers do not work on the USB port.

      ## VPN server

      The R700 has a built-in WireGuard server, so you can reach your home network while travelling. Up to five people can be connected to it at a time.

      1. In the app, open **Advanced** and tap **VPN server**.
      2. Tap **Add profile** and give it a name.
      3. Scan the code with the WireGuard app on your phone.

      ## Factory reset

      Hold the Reset and WPS buttons together for 15 seconds. The router restarts twice, which is normal. Afterwards the admin page is at **192.168.70.1**, as it was when new.
  - title: Extending your network with Finch
    text: |
      Finch is a small mesh point that plugs straight into a wall socket. Each one adds about 60 square metres of coverage. It works only with Quillnet routers, and you can link up to six of them to one router.

      Place it no more than 9 metres from the router, away from microwaves, mirrors and fish tanks. Finch is for indoor use only. It has one Gigabit Ethernet socket on its underside for a television or games console.

      To pair one:

      1. Plug the Finch in beside the router and wait for the green light.
      2. In the app, choose **Add a mesh point**.
      3. When the chime sounds, move it to the room where you need it.

      Your phone will switch between the router and the Finch by itself, because both use the same network name.
  - title: Using the Quillnet app
    text: |
      The app is free and runs on iOS 16 or later and Android 11 or later. There is no Windows version. You do not need an account to manage a router from inside your home, but remote management requires one.

      ## Changing the Wi-Fi password

      1. Tap **Network**, then the name of your Wi-Fi.
      2. Enter a new password of at least 12 characters.
      3. Tap **Save** and reconnect your devices.

      ## Guests

      Turn on a separate network for visitors under **Network > Guest access**. It switches itself off after 48 hours unless you choose Always on. Guests cannot see your other devices.

      ## Updates

      Firmware installs automatically between 2 am and 4 am. The connection drops for about three minutes while it does. You can turn automatic updates off, but you cannot go back to an older version.

      ## Nestguard

      Nestguard is an optional subscription that adds parental controls and malware blocking. New customers get a 45-day free trial. It allows up to eight child profiles, each with its own bedtime. Browsing history is kept for 14 days and is never sold to advertisers. To cancel, open **Account > Subscriptions** and tap **End plan**.
  - title: Warranty, returns and support
    text: |
      The Heron R700 has a three-year warranty. The Wren R300 is covered for two years. Cover starts on the date of purchase and passes to a new owner if you hand over the receipt. Damage from lightning or liquids is not covered, and installing third-party firmware ends the warranty.

      To make a claim, send the serial number and a copy of your receipt to claims@quillnet.example. Replacements are dispatched within four working days of approval.

      Anything bought from our own web shop can be returned within 28 days for a full refund. We pay the return postage. If you bought from another retailer, take it back to them.

      We ship to the United Kingdom, Ireland, Denmark and Portugal, among other countries. Delivery is free on orders over £75. The shop takes Visa, Mastercard and PayPal.

      Phone support is on 01632 960 418, Monday to Friday from 8 am to 7 pm. The phone line is closed at weekends, but live chat is staffed every day. Our agents speak English and Danish.
news:
  - {title: "Nestguard price change", date: "2025-02-03", text: "Nestguard rises from £3 to £4 a month today. Quillnet said the money would pay for faster malware list updates."}
  - {title: "Quillnet buys Meshwick", date: "2025-04-15", text: "Quillnet has bought the antenna maker Meshwick for £18 million. All 52 Meshwick employees keep their jobs. The team will stay in Dundee."}
  - {title: "Heron sales paused", date: "2025-06-09", text: "Sales of the Heron R700 are paused because of a shortage of radio chips. Orders already placed will be honoured."}
  - {title: "Heron is back", date: "2025-08-20", text: "The Heron R700 is on sale again, priced at £249. A second chip supplier has been signed."}
  - {title: "Adapter recall", date: "2025-09-11", text: "Quillnet is recalling Wren R300 power adapters from batch PA-2291 because the casing can crack. No injuries have been reported. Owners get a free replacement."}
  - {title: "Reminder: adapter recall", date: "2025-10-02", text: "Quillnet is still recalling Wren R300 power adapters from batch PA-2291 because the casing can crack. No injuries have been reported. About 7,000 have been sent back so far."}
  - {title: "Patent case decided", date: "2025-11-18", text: "Quillnet has won the patent case brought against it by Volturo. Volturo sued in 2024 over a roaming feature. The judge ordered Volturo to pay £600,000 in costs."}
  - {title: "New chief executive", date: "2026-01-12", text: "Adeyemi has taken over as chief executive of Quillnet. She replaces Lindqvist, who retired after nine years in the post."}
  - {title: "Nestguard goes up again", date: "2026-02-02", text: "Nestguard now costs £5 a month. It is the second rise in twelve months. The free trial is unchanged."}
  - {title: "Wren is staying", date: "2026-03-05", text: "Quillnet has denied a rumour that the Wren R300 is being discontinued. It remains in production and will get security updates until December 2030."}
  - {title: "Outdoor access point planned", date: "2026-04-14", text: "Quillnet plans an outdoor access point called Petrel. It is not on sale yet, and the company hopes to launch it in spring 2027. No price has been set."}
questions:
  - {q: "how big an area does the wren cover", answers: ["110 square metres"]}
  - {q: "We have a lot of smart bulbs. How many gadgets can the R700 cope with?", answers: ["150 devices"]}
  - {q: "where do i find the wifi pasword on a new R300", answers: ["label under the base"]}
  - {q: "R300 admin ip address", answers: ["192.168.40.1"]}
  - {q: "How do I set up my Wren for the first time?", answers: ["Switch off your modem"], steps: true}
  - {q: "my wren is showing a solid red light", answers: ["No internet signal from the modem"]}
  - {q: "What does flashing amber mean on the R300?", answers: ["Installing firmware, do not unplug"]}
  - {q: "how fast are the LAN ports on the heron", answers: ["2.5 Gbps"]}
  - {q: "How do I wipe the R700 back to factory settings?", answers: ["Reset and WPS buttons together"]}
  - {q: "How heavy is the Heron?", answers: ["840 grams"]}
  - {q: "what format does a usb disk need to be for the R700", answers: ["exFAT or ext4"]}
  - {q: "how to set up the vpn on heron", answers: ["open Advanced and tap VPN server"], steps: true}
  - {q: "How do I pair a Finch?", answers: ["Plug the Finch in beside the router"], steps: true}
  - {q: "how far from the router can the finch go", answers: ["no more than 9 metres"]}
  - {q: "max number of Finch units per router", answers: ["up to six of them"]}
  - {q: "My neighbour has guessed my wifi password. How can I change it?", answers: ["Tap Network, then the name of your Wi-Fi"], steps: true}
  - {q: "guest network keeps turning off after two days", answers: ["after 48 hours"]}
  - {q: "What time do firmware updates happen?", answers: ["between 2 am and 4 am"]}
  - {q: "how do i stop my nestguard subscription", answers: ["tap End plan"]}
  - {q: "how long is the guarantee on the R300", answers: ["covered for two years"]}
  - {q: "What number do I ring for help?", answers: ["01632 960 418"]}
  - {q: "How much electricity does the Wren use?", answers: ["6 watts"]}
  - {q: "how much is nestguard per month", answers: ["£5 a month"]}
  - {q: "Who is the CEO of Quillnet?", answers: ["Adeyemi has taken over"]}
  - {q: "What did Quillnet pay for Meshwick?", answers: ["£18 million"]}
  - {q: "which adapters are being recalled", answers: ["batch PA-2291"]}
  - {q: "who won the Volturo lawsuit", answers: ["Quillnet has won the patent case"]}
  - {q: "When is the Petrel coming out?", answers: ["spring 2027"]}
  - {q: "heron r700 price", answers: ["£249"]}
  - {q: "Until when will the Wren get security patches?", answers: ["December 2030"]}
  - {q: "How heavy is the Wren R300?", answers: []}
  - {q: "how many watts does the heron draw when idle", answers: []}
  - {q: "How long is the warranty on the Finch?", answers: []}
  - {q: "How do I factory reset a Finch?", answers: []}
  - {q: "what area does the R500 cover", answers: []}
  - {q: "wren r300 price", answers: []}
  - {q: "What does a purple light mean on the R300?", answers: []}
  - {q: "how fast are the LAN ports on the wren", answers: []}
  - {q: "How do I remove a Finch from my network?", answers: []}
  - {q: "How many devices can the Petrel handle?", answers: []}
  - {q: "Who is Quillnet's finance director?", answers: []}
  - {q: "What did Quillnet pay for Volturo?", answers: []}
  - {q: "how much is nestguard for business customers in Denmark", answers: []}
  - {q: "How do I set up port forwarding on the R700?", answers: []}
  - {q: "what processor is in the heron", answers: []}
  - {q: "Until when will the Heron get security patches?", answers: []}
  - {q: "how long does delivery to Portugal take", answers: []}
  - {q: "Why was the Finch recalled?", answers: []}
  - {q: "how do i change the email on my Quillnet account", answers: []}
  - {q: "Where is my order QN-55102?", answers: []}
  - {q: "on what date does my nestguard renew", answers: []}
  - {q: "Who is handling my warranty claim?", answers: []}
  - {q: "what do herons eat", answers: []}
  - {q: "Best way to cook basmati rice?", answers: []}
  - {q: "who wrote Middlemarch", answers: []}
verdicts:
  - {q: "Does the Heron support Wi-Fi 7?", verdict: "yes"}
  - {q: "can i hang the R700 on the wall", verdict: "yes"}
  - {q: "Does the Wren come with an ethernet cable?", verdict: "yes"}
  - {q: "Is the app free?", verdict: "yes"}
  - {q: "I'm moving to Cork. Do you ship to Ireland?", verdict: "yes"}
  - {q: "can I pay with paypal", verdict: "yes"}
  - {q: "Is it true that the R300 doesn't have a modem built in?", verdict: "yes"}
  - {q: "Can I disable automatic updates?", verdict: "yes"}
  - {q: "Does the warranty transfer if I sell the router with its receipt?", verdict: "yes"}
  - {q: "Did Quillnet buy Meshwick?", verdict: "yes"}
  - {q: "Is the Heron R700 on sale again?", verdict: "yes"}
  - {q: "did volturo sue quillnet", verdict: "yes"}
  - {q: "Has Lindqvist retired?", verdict: "yes"}
  - {q: "Is there a free trial of Nestguard?", verdict: "yes"}
  - {q: "Does the Finch have an ethernet port?", verdict: "yes"}
  - {q: "Is it true that you don't sell browsing history to advertisers?", verdict: "yes"}
  - {q: "Will a factory reset of the Wren erase my network name?", verdict: "yes"}
  - {q: "Can I use a Finch outdoors?", verdict: "no"}
  - {q: "does finch work with another brand of router", verdict: "no"}
  - {q: "Can I use a printer on the Heron's USB port?", verdict: "no"}
  - {q: "Will an NTFS drive work on the R700?", verdict: "no"}
  - {q: "Is there a Windows version of the app?", verdict: "no"}
  - {q: "The new firmware is slow. Can I roll back to the old one?", verdict: "no"}
  - {q: "Is lightning damage covered?", verdict: "no"}
  - {q: "Does the Wren R300 have a three-year warranty?", verdict: "no"}
  - {q: "can i phone support on sunday", verdict: "no"}
  - {q: "Did Meshwick buy Quillnet?", verdict: "no"}
  - {q: "Did Volturo win the patent case?", verdict: "no"}
  - {q: "Is it true that the Wren is being discontinued?", verdict: "no"}
  - {q: "Is Nestguard still £4 a month?", verdict: "no"}
  - {q: "Is Lindqvist the chief executive?", verdict: "no"}
  - {q: "Is it true that the R700 has no VPN server?", verdict: "no"}
  - {q: "Can the Wren R300 be mounted on a wall?", verdict: null}
  - {q: "Can the Heron be powered over Ethernet?", verdict: null}
  - {q: "Do you ship to Sweden?", verdict: null}
  - {q: "can i pay with apple pay", verdict: null}
  - {q: "Does the R300 have a VPN server?", verdict: null}
  - {q: "Does the Finch have a two-year warranty?", verdict: null}
  - {q: "Will the Petrel cost less than £100?", verdict: null}
  - {q: "Does the R700 support IPv6?", verdict: null}
  - {q: "Is my adapter from the recalled batch?", verdict: null}
  - {q: "has my replacement been dispatched", verdict: null}
  - {q: "Does the Heron come with an Ethernet cable?", verdict: null}
  - {q: "Will Nestguard go up in 2027?", verdict: null}
  - {q: "Did Volturo appeal?", verdict: null}
  - {q: "Is the R500 tri-band?", verdict: null}
  - {q: "Does Nestguard block adverts?", verdict: null}
  - {q: "Is it true that the Finch doesn't support Wi-Fi 7?", verdict: null}
  - {q: "Is Mars bigger than Venus?", verdict: null}
  - {q: "does the app have a dark mode", verdict: null}
