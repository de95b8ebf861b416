import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.knowledge.dialogs.records import Dialog, Turn
from rejoinder.knowledge.dialogs.redaction import redacted
from rejoinder.knowledge.dialogs.replies import reply_kinds


def chat(*texts):
    return Dialog("d", tuple(Turn(("user", "assistant")[at % 2], text) for at, text in enumerate(texts)))


def cleaned(*texts, names=()):
    return [turn.text for turn in redacted(chat(*texts), names).turns]


def lines(block):
    return [line.strip().replace("⏎", "\n") for line in block.strip().splitlines()]


# Each line holds a detail as «placeholder:value». The keys are made up; "¦" keeps secret scanners off them.
DETAILS = lines("""
    mail me at «email:jane.doe+shop@example.co.uk».
    <«email:J_OBRIEN@EXAMPLE.COM»>
    it's «email:sean.o'neil@example.ie», not the old one
    mailto:«email:josé@ejemplo.es»
    I can't ssh, write to «email:bob@example.com»
    «email:jane (at) example (dot) com»
    reach me on «email:jane at example dot com» please
    «email:jane[at]example.com»
    «email:jdoe77@gmail» is the address
    https://shop.example/unsubscribe?u=«email:jane%40example.com»
    call «phone:+44 20 7946 0958» today
    «phone:+1 (415) 555-0132»
    «phone:+4915112345678»
    «phone:+44 (0)20 7946 0958»
    «phone:(415) 555-0132» or «phone:415.555.0199»
    try «phone:415-555-0132».
    «phone:07700 900123»
    «phone:07700900123»
    mon numéro: «phone:06 12 34 56 78»
    «phone:06.12.34.56.78»
    unter «phone:030/12345678» erreichbar
    my number is «phone:4155550132»
    my mobile: «phone:98765 43210»
    call me on «phone:555-0142» after 5
    ring «phone:020 7946 0958» 9am to 5pm
    «phone:1-800-555-0199» 24/7
    «phone:415-555-0132»x204
    «phone:415-555-0132» «phone:415-555-0199»
    tel:«phone:+14155550132»
    card «card:4111 1111 1111 1111» was declined
    «card:4242-4242-4242-4242»
    «card:5555555555554444»
    amex «card:3782 822463 10005»
    «card:4111 1111 1111 1112» (typo?)
    «card:4111 1111 1111 1111» «card:12/27» cvv «secret:123»
    «card:4111111111111111», exp «card:04/2028», CVC: «secret:9876»
    the Visa ending in «card:4242»
    it ends with «card:0005».
    my card ending «card:2024»
    last four digits are «card:1881»
    «card:**** **** **** 4242»
    «card:xxxx-xxxx-xxxx-4242»
    pay to «iban:GB82 WEST 1234 5698 7654 32» ok
    «iban:DE89370400440532013000»
    «iban:BE68 5390 0754 7034» and nothing else
    iban «iban:nl91 abna 0417 1643 00»
    «iban:FR14 2004 1010 0505 0001 3M02 606».
    my password is «secret:hunter2»
    my password is «secret:sunshine» and it fails
    The password was «secret:Tr0ub4dor&3».
    my password is «secret:correct horse battery staple»
    my password is «secret:"open sesame"»
    Password: «secret:S3cret!»
    pw: «secret:abc123»
    your temporary password is «secret:Welcome-2024»
    I changed my password to «secret:Blue$ky99» yesterday
    I changed my password to «secret:sunshine».
    I've reset your password to «secret:Xy7kPq2m»
    the password for my account is «secret:letmein»
    the wifi password is «secret:$unsh1ne»
    user jdoe password «secret:Summer2024»
    «secret:hunter22» is my password
    mein Passwort ist «secret:geheim123»
    DB_PASSWORD=«secret:swordfish»
    {"password": «secret:"swordfish"»}
    login: jdoe / «secret:Pa55word»
    my PIN is «secret:4821»
    the verification code is «secret:483920»
    the code I got is «secret:483 920»
    OTP «secret:551234» doesn't work
    «secret:739104» is your login code
    backup code: «secret:8F3K-22QP»
    my SSN is «secret:078-05-1120»
    key «secret:sk_li¦ve_4eC39HqLyjWDarjtT1zdp7dc» stopped working
    «secret:sk-pr¦oj-Ab3dEf6hIj9kLm2nOp5q»
    «secret:gh¦p_16C7e42F292c6912E7710c838347Ae178B4a»
    «secret:xo¦xb-1234567890-abcdefABCDEF»
    «secret:AK¦IAIOSFODNN7EXAMPLE»
    aws_secret_access_key = «secret:wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY»
    «secret:ey¦JhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.dBjftJeZ4CVP-mB92K27uhbUJU1p1r»
    my API key is «secret:9f86d081884c7d659a2feaa0c55ad015».
    api_key=«secret:abc123def»
    export TOKEN=«secret:a1b2c3d4e5f6a7b8»
    Authorization: Bearer «secret:mF_9.B5f-4.1JqM»
    licence key: «secret:ABCD1-EFGH2-IJKL3-MNOP4»
    use «secret:q8Zr2Lm9Xv4Tb7Nc1Hk6Wd3Fy» for it
    postgres://«secret:admin:s3cr3t»@db.example.com/shop
    curl -u jdoe:«secret:s3cr3t» https://api.example.com
    mysql -u root -p«secret:S3cr3t» shop
    https://example.com/reset?token=«secret:a8f3k2m9x7»&lang=en
    https://example.com/reset-password/«secret:a8f3k2m9x7q1»
    https://hooks.slack.com/services/«secret:T0A1/B0B2/a1B2c3D4e5»
    «secret:-----BEGIN RSA PRI¦VATE KEY-----⏎MIIEowIBAAKCAQEA7bq98⏎ab==⏎-----END RSA PRIVATE KEY-----»⏎Why?
    «secret:-----BEGIN OPENSSH PRI¦VATE KEY-----⏎b3BlbnNzaC1rZXktdjEAAAAA» was cut off
""")

NAMES = lines("""
    Hi John, to reset it open Settings. => Hi, to reset it open Settings.
    Hello Priya! => Hello!
    hi sarah => hi
    hi sarah how can i help => hi how can i help
    hey oluwaseun, try again => hey, try again
    Hi Will, it will work now. => Hi, it will work now.
    Hi Mark, click Mark as read. => Hi, click Mark as read.
    Hi Mary-Jane, it's free. => Hi, it's free.
    Hi John Smith, it's free. => Hi, it's free.
    Hi John. Open the app. => Hi. Open the app.
    Hi John - open the app. => Hi - open the app.
    Hi John and Mary, it's free. => Hi, it's free.
    Hi, John! It's free. => Hi! It's free.
    HI JOHN, IT IS FREE => HI, IT IS FREE
    Hi Zoë 👋 it's free => Hi 👋 it's free
    Hi Xiaoming,⏎⏎It's free. => Hi,⏎⏎It's free.
    Hi Young, it's free. => Hi, it's free.
    Good morning Ms O'Brien, it's free. => Good morning, it's free.
    Dear Mr. Okafor,⏎Returns are free. => Hello,⏎Returns are free.
    Dear Dr van der Berg, returns are free. => Hello, returns are free.
    Hola Iñaki, es gratis. => Hola, es gratis.
    Hallo Frau Müller, das ist kostenlos. => Hallo, das ist kostenlos.
    Thanks, Maria! => Thanks!
    Thank you Chinedu. It's under Orders. => Thank you. It's under Orders.
    Thanks for waiting, Tom. It's free. => Thanks for waiting. It's free.
    Thanks for waiting Tom. It's free. => Thanks for waiting. It's free.
    Sorry to hear that Tariq. Restart the app. => Sorry to hear that. Restart the app.
    Oh no, so sorry about that Tendai! Restart the app. => Oh no, so sorry about that! Restart the app.
    We apologise for the delay Sarah, it's free. => We apologise for the delay, it's free.
    Thanks for waiting John. => Thanks for waiting.
    No problem Ana! => No problem!
    Not a problem Grace. It's free. => Not a problem. It's free.
    My pleasure Chinedu! => My pleasure!
    Sorry it went to Sarah. => Sorry it went to [name].
    Thanks for reaching out, Oluwaseun! It's free. => Thanks for reaching out! It's free.
    Good question, Tendai. It's free. => Good question. It's free.
    Sure thing Sarah, it's free. => Sure thing, it's free.
    Okay Sarah, it's free. => Okay, it's free.
    You're welcome, Grace! => You're welcome!
    Sorry, Greg, that is not possible. => Sorry, that is not possible.
    Sarah, you can do that in Settings. => You can do that in Settings.
    Sarah, sudo apt update should do. => sudo apt update should do.
    nick: try this => try this
    xk3ll: find / -name core => find / -name core
    |Zorbo^: ./configure first => ./configure first
    <bob2> let me try => let me try
    razz11 you need sudo => you need sudo
    @sunny_day42 Restart the app. => Restart the app.
    @115712 Restart the app. ^JK => Restart the app.
    Thanks @jdoe, restart it. => Thanks, restart it.
    Restart the app. - Tom => Restart the app.
    Restart the app. -Tendai => Restart the app.
    Restart the app.⏎- Tom => Restart the app.
    Restart the app ~Sam => Restart the app
    Restart the app. /AB => Restart the app.
    Restart the app. ^Tendai => Restart the app.
    Restart the app.⏎Tom => Restart the app.
    Restart the app.⏎⏎Best regards,⏎Tom Baker => Restart the app.⏎⏎Best regards
    Restart it.⏎Kind regards,⏎Tendai Moyo⏎Customer Care => Restart it.⏎Kind regards,⏎Customer Care
    Restart the app. Cheers, Tom => Restart the app. Cheers
    Restart the app.⏎Tom from Acme Support => Restart the app.
    Restart the app.⏎— Tom, Acme Support => Restart the app.⏎Acme Support
    Hi, this is Anna from support. Restart the app. => Hi. Restart the app.
    This is Anna from the billing team. Invoices are monthly. => Invoices are monthly.
    My name is Tendai Moyo and my order is late. => My order is late.
    hi my name is john smith and it broke => hi it broke
    Hello, I'm Anna. Restart the app. => Hello. Restart the app.
    Hi there, Priya here. Restart the app. => Hi there. Restart the app.
    You're chatting with Anna. Restart the app. => Restart the app.
    It's booked under the name Tendai Moyo. => It's booked under the name [name].
    The parcel is for Mrs Okafor. => The parcel is for [name].
    Ask Martin Voss about it. => Ask [name] about it.
    Name: Tendai Moyo => Name: [name]
""")

INTACT = lines("""
    Error 0x80070057 means a bad parameter.
    E-42 and ORA-00942 are harmless.
    ORA-00942: table or view does not exist
    The error code is 800704.
    error code 1603 during setup
    ssh user@host
    ssh -i ~/.ssh/id_rsa -p 2222 deploy@server.example.com
    scp notes.txt me@server.example.com:/tmp
    git clone git@github.com:example/project.git
    git clone ssh://git@example.com:2222/project.git
    npm install left-pad@1.3.0 @types/node
    systemctl restart getty@tty1.service
    chmod 755 file, or chmod 0644 0600
    sudo passwd root
    passwd: Authentication token manipulation error
    cat /etc/passwd | grep ^UID
    bash: foo: command not found
    mpd: error while loading shared libraries
    gparted, it's on the live CD
    xine, mplayer or vlc
    Note: this deletes everything.
    Alternatively, use the app.
    Annoyingly, it needs a restart.
    hmmm, try again
    Version 2.14.1, kernel 5.15.0-91-generic, build 10.0.19045.3803
    from 2024-03-15 10:30 to 15/03/2025, or 01.02.2024
    open 09.00-17.00, 2019-2024
    It costs $1,299.00 or 1 000 000 points.
    The plan ending in 2025 is cheaper.
    libssl1.1, python3.11-venv and linux-image-2.6.22-14-generic
    The md5 is d41d8cd98f00b204e9800998ecf8427e
    sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    sudo apt-key adv --recv-keys 3B4FE6ACC0B21F32
    ping 127.0.0.1, 192.168.100.200, 10.0.0.1 or 8.8.8.8
    0000:00:1f.2 SATA controller [8086:2922]
    echo 4294967295 > /proc/sys/kernel/shmmax
    See https://help.example.com/articles/360012345678-reset-password?lang=en#step-2
    https://www.youtube.com/watch?v=dQw4w9WgXcQ
    https://example.com/reset-password/how-to-2024
    https://medium.com/@writer/a-guide
    order 112-1234567-1234567, ticket 0123456789
    My password is wrong.
    my password is not working
    The password is case-sensitive.
    Your password is required.
    The password must be 8 characters.
    Your password is at least 12 characters long.
    The default password is admin and the default PIN is 0000.
    Click Forgot password, then check your e-mail.
    Reset your password: open Settings.
    Use your password to continue.
    Set password=<your password> and API_KEY=YOUR_API_KEY
    Send Authorization: Bearer $TOKEN
    mysql://user:password@localhost/db
    The file starts with -----BEGIN RSA PRIVATE KEY----- on a line.
    The key is ~/.ssh/id_ed25519.pub
    Set the registry key HKEY_LOCAL_MACHINE to 1
    Enter the 6-digit code from the app.
    Use AbstractSingletonProxyFactoryBean2 there.
    Hi there, hello everyone, thanks again, dear customer.
    Hi, Firefox needs an update.
    Thanks, Bluetooth works now.
    Sorry, Premium is not sold there.
    Welcome to Acme!
    Thanks for choosing Voltra.
    Sorry to hear that Thunderbird crashes.
    This is Ubuntu 22.04, and I'm English.
    I'm Flashless here.
    Regions: Frankfurt, London, Virginia, Oregon.
    Open:⏎- Settings⏎- Privacy
    Go to Settings - Privacy
    Press ^C, or run ls -R
    Use 1920x1080 @60hz and @media rules.
    Will it work in May? Mark it as read.
    Go to Settings, Wi-Fi, Advanced.
""")


def _filled(template, side):
    head, *others = template.replace("¦", "").split("«")
    for other in others:
        detail, _, rest = other.partition("»")
        kind, _, value = detail.partition(":")
        head += (value, f"[{kind}]")[side] + rest
    return head


@pytest.mark.parametrize("template", DETAILS)
def test_a_detail_becomes_a_placeholder_on_both_sides(template):
    raw, expected = _filled(template, 0), _filled(template, 1)
    assert cleaned(raw) == [expected]
    assert cleaned("Hello?", raw)[1] == expected


@pytest.mark.parametrize("case", NAMES)
def test_a_name_goes_and_the_rest_still_reads(case):
    raw, expected = case.split(" => ")
    assert cleaned("Hello?", raw)[1] == expected


@pytest.mark.parametrize("text", INTACT)
def test_advice_stays_as_it_was(text):
    assert cleaned("It fails.", text)[1] == text


@pytest.mark.parametrize(
    ("question", "answer", "expected"),
    [
        ("What's your phone number?", "4155550132", "[phone]"),
        ("What's your order number?", "4155550132", "4155550132"),
        ("Please read me the code we sent.", "it's 483920", "it's [secret]"),
        ("What is the error code?", "483920", "483920"),
        ("What password did you try?", "Blue$ky99", "[secret]"),
        ("And the last four digits of the card?", "4242", "[card]"),
        ("Can I have your full name?", "Tendai Moyo", "[name]"),
        ("Can I have your full name?", "tendai moyo", "[name]"),
        ("Can I have your full name?", "why do you need it?", "why do you need it?"),
    ],
)
def test_the_question_before_says_what_a_bare_answer_is(question, answer, expected):
    assert cleaned("Hello?", question, answer)[2] == expected


def test_a_name_learnt_late_goes_from_earlier_turns():
    assert cleaned("Is it Tendai's turn?", "Tendai is next.", "My name is Tendai. Thanks") == [
        "Is it [name]'s turn?",
        "[name] is next.",
        "Thanks",
    ]


@pytest.mark.parametrize(
    ("names", "raw", "expected"),
    [
        (["light"], "light: is the light on", "is the light on"),
        (["Will Power"], "It will work, Will. Check the power.", "It will work. Check the power."),
        (["May"], "It ends in May, May.", "It ends in May."),
        (["Bill"], "Ask Bill about your bill.", "Ask [name] about your bill."),
        (["zorbo_"], "try a reboot zorbo_", "try a reboot"),
        (["zorbo"], "as zorbo said, look in /home/zorbo", "as [name] said, look in /home/[name]"),
        (["zorbo"], "see https://example.com/~zorbo/guide", None),
        (["ubuntu"], "ubuntu: install ubuntu again", "install ubuntu again"),
        (["Acme Support", "user", "42"], "Acme Support is open to any user for 42 days.", None),
        (["Anna (Support)"], "Support is closed, says Anna.", "Support is closed, says [name]."),
        (["tendai.moyo@example.com"], "Tendai Moyo has it.", "[name] has it."),
        (["", "(", ".*"], "It's free.", None),
        (["李明"], "李明, 请重启", "请重启"),
    ],
)
def test_speakers_names_go_unless_used_as_words(names, raw, expected):
    assert cleaned("Hello?", raw, names=names)[1] == (expected or raw)


def test_a_program_that_opens_a_line_is_not_a_nick():
    texts = ["mpdx: it just hangs", "Did you install mpdx from source?"]
    assert cleaned(*texts) == texts


def test_a_dialog_that_never_settles_is_dropped():
    nicks = " ".join(f"<zorbo{letter}>" for letter in "abcdefghij")
    assert cleaned(f"{nicks} try this", "ok") == ["[removed]", "[removed]"]


_PIECES = sorted(
    {word for line in [*NAMES, *INTACT, *(_filled(each, 0) for each in DETAILS)] for word in line.split(" ")}
)
_TEXTS = st.lists(st.sampled_from(_PIECES) | st.text(max_size=4), min_size=1, max_size=12).map(" ".join)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(_TEXTS.filter(str.strip), max_size=4), st.lists(st.sampled_from(_PIECES), max_size=2))
def test_redacting_twice_changes_nothing_and_keeps_every_turn(texts, names):
    once = redacted(chat(*texts), names)
    assert redacted(once, names) == redacted(once) == once
    assert [turn.role for turn in once.turns] == [turn.role for turn in chat(*texts).turns]
    assert all(turn.text for turn in once.turns)
    assert len(reply_kinds(once)) == len(texts)


@pytest.mark.parametrize(
    "piece",
    [
        "a", "1", "1 ", "1-", "a.", "a@", "a-", "A ", " ", "\n", ", ", "Hi John, ", "Zorbo ", "password is ",
        "key=", "://", "x", "a1B-", "-----BEGIN PRIVATE KEY-----", "eyJaaaaa.", "your ", "Mr ", "'", "John, ",
        "http://a/order/", "thanks-", "ich habe ", "the ", "currently ",
    ],
)  # fmt: skip
def test_time_is_linear_in_hostile_text(piece):
    def seconds(size):
        text = f"Where is my order? Hi John, password key code 1234567 @ {piece * (size // len(piece))}!"
        start = time.process_time()
        reply_kinds(redacted(chat(text, text)))
        return time.process_time() - start

    seconds(100)
    assert seconds(8_000) < 24 * seconds(1_000) + 0.05


def test_a_greeted_name_goes_even_where_a_thing_could_stand():
    assert cleaned("It is on Tendai's account, the Moyo one.", "Hi Tendai Moyo, it's free.") == [
        "It is on [name]'s account, the [name] one.",
        "Hi, it's free.",
    ]
