import type { Translated } from '../../template.ts';
import type { math as english } from '../en/math.ts';

export const math: Translated<typeof english> = {
  'math.arithmetic': '“{link}”有误。左边等于 {left}，右边等于 {right}。',
  'math.remainder': '“{link}”有误。模 {modulus} 时，左边等于 {left}，右边等于 {right}。',
  'math.never': '“{link}”有误。左边等于 {left}，右边等于 {right}，因此取任何值都不成立。',
  'math.rewriting':
    '“{second}”不是“{first}”的恒等变形。当 {at} 时，上一行等于 {left}，而这一行等于 {right}。',
  'math.solution': '{at} 不是“{equation}”的解。此时左边等于 {left}，右边等于 {right}。',
  'math.unrelated': '由“{first}”推不出“{second}”。两者没有公共解。',
  'math.step.first': '由“{first}”推不出“{second}”。当 {at} 时，前者成立而后者不成立。',
  'math.step.second': '“{second}”与“{first}”不等价。当 {at} 时，后一个式子成立而前一个不成立。',
  'math.onlySolution': '解为 {value}。',
  'math.write': '如果其余部分无误，请写成 {number}。',
};
