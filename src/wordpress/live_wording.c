#include "wordpress/live_wording.h"

// Each is the start of a word or phrase, in lower case and without its spaces. One that ends in a dot is whole.
static const char READERS[] =
    "member subscriber subscription patron supporter premium registereduser abonn mitglied kunden membre suscriptor "
    "miembro socios. abbonat iscritti assinante membro leden. medlem prenumerant subskryb подписчик участник 会員 会员 "
    "會員 "
    "有料 付费 付費 회원 구독자";
static const char ACTIONS[] =
    "login. loggedin. signin. signup. subscribe. register. unlock upgrade. anmeld angemeldet einlogg eingeloggt "
    "meldensie. connectez connecté abonnez identifiez iniciasesión iniciarsesión suscríb regístr accedi. abbonati. "
    "assine. inloggen loggain zaloguj войдите войти авториз ログイン 登録 購入 登录 登入 订阅 訂閱 购买 로그인";
static const char BARRIERS[] =
    "only. restricted. reserved. exclusive. locked. permission. formembers. forsubscribers. forpaid. forpaying. "
    "mustbe. toread. toview. tosee. toaccess. continuereading. keepreading. nur. exklusiv weiterlesen weiterzulesen "
    "réservé pourlire. exclusiv solo. sólo. reservad seguirleyendo. riservat apenas. somente. alleen. endast. tylko. "
    "только. 限定 専用 読むには 专享 專屬 可见 可見 仅限 僅限 전용";
static const char POSTS[] =
    "thispost. thiscontent. thisarticle. thispage. thislesson. therest. fullarticle. fullstory. inhalt artikel beitrag "
    "contenu cetarticle. lasuite. contenido artículo contenuto articolo conteúdo artigo inhoud innehåll treść стать "
    "контент материал 続き 記事 コンテンツ 内容 內容 文章 콘텐츠";

static bool word_ends_after(const Reading *reading, Range units, size_t letters)
{
    size_t end = units.from + 1;
    while (end < units.to && reading_letters(reading, (Range){units.from, end}).len < letters)
        end++;
    return reading_letters(reading, (Range){units.from, end}).len == letters;
}

static bool has_any(const Reading *reading, Range units, const char *phrases)
{
    for (Str rest = str_of(phrases); rest.len;) {
        Str phrase = str_next_word(&rest);
        const bool is_whole = str_take_suffix(&phrase, ".");
        for (Range tail = units; tail.from < tail.to; tail.from++)
            if (str_has_prefix(reading_letters(reading, tail), phrase) &&
                (!is_whole || word_ends_after(reading, tail, phrase.len)))
                return true;
    }
    return false;
}

Wording wording_of(const Reading *reading, Range units)
{
    return (Wording){.names_readers = has_any(reading, units, READERS),
                     .asks_to_act = has_any(reading, units, ACTIONS),
                     .names_barrier = has_any(reading, units, BARRIERS),
                     .names_post = has_any(reading, units, POSTS)};
}

size_t wording_signs(Wording wording)
{
    return (size_t)wording.names_readers + (size_t)wording.asks_to_act + (size_t)wording.names_barrier +
           (size_t)wording.names_post;
}
