<template>
  <SiteFrame><NuxtPage /></SiteFrame>
</template>
