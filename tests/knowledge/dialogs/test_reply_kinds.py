import pytest

from rejoinder.knowledge.dialogs.records import Dialog, Turn
from rejoinder.knowledge.dialogs.redaction import redacted
from rejoinder.knowledge.dialogs.replies import reply_kinds


def kinds(*texts):
    turns = tuple(Turn(("user", "assistant")[at % 2], text) for at, text in enumerate(texts))
    return reply_kinds(redacted(Dialog("d", turns)))


def lines(block):
    return [line.strip() for line in block.strip().splitlines()]


PERSONAL = lines("""
    The link went to jane@example.com.
    That's the Visa ending in 4242.
    Ask Priya in accounts.
    Order #48213 is delayed.
    Order 4821 ships soon.
    Quote ticket INC0012345 when you ring.
    The case number is 5521-AB.
    Tracking: 1Z999AA10123456784
    Look for RM123456789GB on the carrier's site.
    See INV-2024-0042.
    Booking reference QX7PLM.
    The reference is KJHGTR.
    Serial C02XK1ABJG5H is out of warranty.
    Account 12345678, sort code 12-34-56.
    It is cus_N3fK8sLq2ZxA in the dashboard.
    Ihre Bestellung 48213 ist unterwegs.
    Su pedido 99120 llega mañana.
    ご注文48213377は発送済みです
    Use code SORRY20 at checkout.
    Here's a voucher: WELCOMEBACK
    Enter SAVE10-X7K2 for 10% off.
    use code sorry20 for 20% off
    Here is a £10 voucher for the trouble.
    Try 7KQ2-9XPL-44MZ at checkout.
    It goes to 14 Elm Street.
    Delivery to 221b baker street, right?
    The depot for LS1 4AP is closed.
    Is it Springfield, IL 62704?
    Wir liefern an die Hauptstraße 12.
    C'est bien 12 rue Victor Hugo ?
    Follow it at https://track.example.com/p/AB12345678
    Follow it at example.com/track/ZX81K2M
    Pay at https://example.com/invoices/88213.pdf
    https://example.com/status?order=5521
    Line 40 of http://paste.ubuntu.com/997438/ is wrong.
    Join https://zoom.us/j/5551234567
    The address 81.2.69.142 is banned.
    Add 00:11:2f:7e:f5:03 to the router.
    I have refunded you.
    I’ve refunded the postage.
    Refunded!
    I refunded it.
    We have issued a credit.
    We refunded the full amount.
    Your refund has been issued.
    The refund's been processed.
    Refund issued, sorry for the wait.
    I've escalated this.
    I've gone ahead and cancelled it.
    I just reset your password.
    I sent a new link.
    i have unlocked it, try again
    ive cancelled that for you
    I'll send a replacement.
    We'll send you a replacement free of charge.
    We will refund you today.
    I'm sending a new one now.
    Let me transfer you to billing.
    A replacement is on its way.
    An engineer will visit on Tuesday.
    Someone from billing will call you back.
    Done, it's cancelled.
    All sorted!
    That's done for you.
    That's now been changed.
    Your password has been reset.
    Your account is now unlocked.
    Your subscription is cancelled.
    I can offer you 20% off.
    As a gesture of goodwill, the fee is waived.
    I can see your parcel is in Leeds.
    Your parcel is in Leeds.
    The parcel is at the Leeds depot.
    Your order shipped this morning.
    Your order will arrive Friday.
    It should arrive by Thursday.
    It was left with your neighbour.
    Your plan renews on the 3rd.
    Your contract ends in March.
    Your flight leaves at 18:45.
    You were charged twice.
    It looks like you were charged twice.
    Looks like your card expired.
    Your balance is £42.10.
    Your next bill will be $61.
    The outstanding amount is 61.20 EUR.
    You owe $12.
    You have 3 days of leave left.
    You're on the Pro plan.
    You are currently on Basic.
    Our records show two failed payments.
    There's an outage in your area.
    There is a pending charge on your account.
    The payment was declined by your bank.
    Your date of birth is 4 May 1980.
    Your username is jdoe77.
""")

REUSABLE = lines("""
    Refunds take 5 days.
    Refunds are issued to the original card within 5-7 business days.
    You can track your order under Orders.
    Your data is encrypted.
    Your order number is in the confirmation e-mail.
    Your card is charged when the order ships.
    Your plan renews automatically each month.
    Your invoices are under Settings > Billing.
    Your password must have at least 12 characters.
    Once your order has shipped, you'll get a tracking link.
    If you were charged twice, the second charge drops off in 3 days.
    When the refund has been issued you get an e-mail.
    We'll e-mail you a tracking link when it ships.
    We ship to 40 countries.
    We accept Visa, Mastercard and PayPal.
    We're open Monday to Friday, 9 to 5.
    Delivery costs £3.95, or nothing over £50.
    The Pro plan is $12 per month.
    Orders placed before 2pm ship the same day.
    Hi John, to reset it open Settings. - Tom
    I'm sorry to hear that. Hold the reset button for 10 seconds.
    I'd recommend clearing the cache.
    I'm afraid we don't ship to PO boxes.
    I see. Restart the router.
    I'll need your order number.
    Let me know which browser you use.
    Which version are you on?
    What's your order number?
    Has your card expired?
    Were you charged twice?
    Error 0x80070057 means the path is too long.
    Code E-42 means the filter is blocked.
    ORA-00942 means the table is missing.
    Install KB5034441 and restart.
    For ERR_CONNECTION_RESET, turn off the proxy.
    That was fixed in version 2.14.1.
    This has been fixed in 3.2, so update.
    The WH-1000XM4 pairs by holding the power button.
    The RTX 4090 needs driver 535.
    Open port 25565 on 192.168.1.1.
    Set DNS to 8.8.8.8.
    The md5 is d41d8cd98f00b204e9800998ecf8427e
    See https://help.example.com/articles/360012345678
    See https://bugs.launchpad.net/ubuntu/+bug/1063544
    Go to https://example.com/account/reset-password
    Track it at https://example.com/track
    Set the screen to 1920x1080.
    Look in /home/user/.config
    sudo apt update
    ssh user@host
    chmod 755
    gparted
    frozen-bubble
    30 days
    It's free.
    free -m
    Yes, one per account.
    No, only once.
    Turn it off and on again.
    Reboot.
    ok, try alsamixer
    请重启路由器
""")

FILLER = lines("""
    ok
    OK!
    okkk
    same here
    me too
    np
    lol
    hahaha
    hmmm...
    :)
    :-P
    👍
    ?
    +1
    yes
    No.
    yeah, I think so
    let me check
    Let me look into that for you.
    One moment please.
    Bear with me a second.
    gimme a sec
    no idea
    I don't know, sorry
    You're welcome!
    You're very welcome, Maria! Have a great day.
    Anything else?
    Is there anything else I can help you with today?
    Hi!
    Hi John, how can I help?
    Hello, this is Anna from support. How may I assist you today?
    Thanks for contacting Acme support!
    Thank you for your patience.
    Sorry for the inconvenience.
    I'm sorry to hear that.
    I understand your frustration.
    Glad I could help.
    Feel free to reach out if you need anything else.
    Are you still there?
    good luck
    works for me
    you're an idiot
    rtfm
    just reinstall the fucking thing
""")


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        *((reply, "personal") for reply in PERSONAL),
        *((reply, "reusable") for reply in REUSABLE),
        *((reply, "filler") for reply in FILLER),
    ],
)
def test_a_reply_has_its_kind(reply, kind):
    assert kinds("I need help.", reply) == ["customer", kind]


@pytest.mark.parametrize(
    ("question", "reply", "kind"),
    [
        ("Where is order 4821?", "4821 ships soon.", "personal"),
        ("My booking is QX7PLM", "Check in online with QX7PLM.", "personal"),
        ("My username is jdoe77", "Sign in as jdoe77.", "personal"),
        ("I live in Little Snoring", "The Little Snoring depot opens at 9.", "personal"),
        ("It can't write to /home/zorbo/x", "Run chmod u+w /home/zorbo/x", "personal"),
        ("I paid £83.20 for it", "The £83.20 goes back to the same card.", "personal"),
        ("Is delivery £3.95?", "Delivery costs £3.95.", "reusable"),
        ("I get error 80070057", "80070057 means the path is too long.", "reusable"),
        ("It shows E-42", "E-42 means the filter is blocked.", "reusable"),
        ("I'm on 2.14.1", "2.14.1 has that bug, so update.", "reusable"),
        ("My WH-1000XM4 won't pair", "Hold the power button on the WH-1000XM4.", "reusable"),
        ("I have a TL-WR841N", "The TL-WR841N resets with a pin.", "reusable"),
    ],
)
def test_what_a_reply_repeats_decides_its_kind(question, reply, kind):
    assert kinds(question, reply)[1] == kind


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        ("It's with the driver.", "personal"),
        ("That one is a final sale.", "personal"),
        ("You can track your order under Orders.", "reusable"),
        ("Refunds take 5 days.", "reusable"),
    ],
)
def test_a_statement_after_a_look_up_is_its_result(reply, kind):
    assert kinds("Where is it?", "What's your order number?", "48213", reply)[3] == kind


PERSONAL_ANSWERS = lines("""
    Why was my finance application declined? => The lender declined it because of a missed payment.
    Why was my claim rejected? => Because of an undeclared conviction.
    Why was I charged extra? => The room had smoke damage.
    why did you close my account => Our fraud team spotted unusual logins.
    Why is my bill so high? => Somebody made calls to Cuba.
    When will my repair be ready? => The mechanic is finishing the rear wheel, pick up after 4pm.
    When will my glasses be ready? => They're ready to collect.
    When will my cake be ready? => After 4pm.
    When will I get my deposit? => We're waiting on the landlord.
    Where is my sofa? => It left the factory late.
    where's my order => It's stuck in customs.
    Where is my order? => Still at the depot, sorry.
    Has my prescription been signed? => The doctor hasn't seen it yet.
    Has my visa come through? => Not yet, the embassy needs another photo.
    Did you get my documents? => Yes, they arrived safely.
    What's the status of my mortgage? => It is with the underwriter.
    Any update on my laptop? => The motherboard is dead.
    Do you know when my bike will be ready? => The mechanic is truing the wheel.
    Where's my food? => Driver is 5 minutes away.
    Can I cancel? => Because of your bereavement there is no fee.
    Hilfe => Ich habe 20,50 € gutgeschrieben.
    Can I cancel? => Exceptionally, we will accept it.
    Is my car ready? => It'll be another hour.
    My parcel still hasn't arrived => The van broke down.
    Can I return it after 45 days? => Given your surgery we'll make an exception and take it back.
    Can I check out late? => Just this once, that's fine.
    Can you drop the fee? => Considering the circumstances, there is nothing to pay.
    Can I get a discount? => As you work at St Luke's you qualify for 15% off.
    Can I get a discount? => Since you've been with us so long, the next month is on us.
    Can I bring a dog? => Normally no, but we can allow it this time.
    Can I pay late? => We can extend the deadline for you.
    Is the City in stock? => There are two left in blue at the moment.
    Do you have size 9? => Only 3 left.
    Do you have size 9? => That size is sold out.
    Do you have size 9? => Yes, it's in stock.
    The site won't load => Our servers are down right now.
    The site won't load => We're currently experiencing an outage.
    How long is the wait? => The wait is currently about 40 minutes.
    Can I book? => We're fully booked this weekend.
    Mein Akku lädt nicht => Hallo, ich habe Ihnen einen neuen Akku geschickt.
    Hilfe => Wir haben den Betrag erstattet.
    Hilfe => Ich schicke Ihnen ein neues Kabel.
    Hilfe => Das habe ich soeben storniert.
    Aidez-moi => J’ai annulé votre commande.
    Aidez-moi => Nous vous avons remboursé.
    Aidez-moi => Je vous envoie un nouveau câble.
    Ayuda => Ya hemos enviado otro cargador.
    Ayuda => Le he devuelto el importe.
    Ayuda => Le enviaré uno nuevo.
    Aiuto => Ho già annullato l'ordine.
    Aiuto => Le abbiamo spedito un ricambio.
    Ajuda => Já cancelei a sua encomenda.
    Ajuda => Vou enviar um novo.
    Help => Ik heb het bedrag teruggestort.
    Help => Ik stuur u een nieuwe accu.
""")

REUSABLE_ANSWERS = lines("""
    Where is my order? => Track it from the link in your e-mail.
    Where is my order? => The tracking link is in your confirmation e-mail.
    Where is my invoice? => It's under Settings > Billing.
    Where is my order? => I'm sorry it's late. Delivery takes 3 to 5 days.
    When will my refund arrive? => It usually takes 5 days.
    When will my refund arrive? => Within 5 working days.
    When will my card be charged? => The card is charged when the order ships.
    Why was my card declined? => Banks decline payments for many reasons, so ask yours.
    Why was my card declined? => If the address was mistyped, the bank refuses it.
    Has my order shipped? => Open Orders and select the item marked as shipped.
    When will my refund arrive? => The money will be back in 5 working days.
    Why was my card declined? => The most common reason is a wrong billing address.
    How do I sign up? => Once you have given your consent, tap Next.
    Hilfe => Wir haben viele Farben im Angebot.
    Is my data encrypted? => It is encrypted at rest and in transit.
    Where is my xorg.conf? => It's in /etc/X11
    where are my firefox bookmarks => they are stored in the profile folder
    why is my wifi so slow => the driver is buggy, turn off power saving
    why did my upgrade fail => run sudo dpkg --configure -a
    How do I see my kernel? => uname -r shows the one currently running
    How do I partition it? => gparted will do that for you
    It still fails => Run it again, this time with sudo.
    Can I return it late? => We can't make exceptions to the 30 days.
    Do you ship to Peru? => We don't currently ship to Peru.
    Is it in stock? => The product page shows whether it is in stock.
    Is it in stock? => If a size is sold out, tap Notify me.
    Who gets a discount? => Students qualify for 10% off.
    Hilfe => Wir haben von 9 bis 17 Uhr geöffnet.
    Hilfe => Halten Sie die Taste 10 Sekunden gedrückt.
    Hilfe => Wir haben insgesamt drei Tarife.
    Aidez-moi => J'ai besoin de votre numéro de commande.
    Aidez-moi => Nous avons une garantie de deux ans.
    Ayuda => Enviamos a toda España.
    Aiuto => Abbiamo un negozio a Milano.
    Ajuda => Enviamos para todo o Brasil.
    Help => Wij hebben geen winkel.
""")


@pytest.mark.parametrize(
    ("case", "kind"),
    [*((case, "personal") for case in PERSONAL_ANSWERS), *((case, "reusable") for case in REUSABLE_ANSWERS)],
)
def test_an_answer_for_one_customer_or_one_day_is_told_from_advice(case, kind):
    assert kinds(*case.split(" => "))[1] == kind


@pytest.mark.parametrize(("then", "kind"), [("The red one", "personal"), ("Is gift wrap extra?", "reusable")])
def test_a_customers_own_case_is_the_subject_until_they_ask_something_else(then, kind):
    assert kinds("Where is my order?", "Which one?", then, "It is packed in paper.")[3] == kind


def test_one_personal_line_holds_back_the_whole_turn():
    assert kinds("Help", "Refunds take 5 days.\nI have refunded you.")[1] == "personal"
